// Prints the worksheet and the lesson plan with Chromium, and reads the QR codes with a real scanner.
import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import sharp from 'sharp';
import { describe, expect, test } from 'vitest';
import { addressOfSet, idOfSet, packSet } from '../../src/classroom/taskSet.ts';
import { ALL_LISTED, lesson, listed, OWN } from '../classroom/sets.ts';
import { ALL_TEXTS } from '../words/allTexts.ts';
import { pagesOf } from './pdf.ts';
import { startPrinter } from './printer.ts';
import { provide } from './programs.ts';

const printer = startPrinter();

/** Two of each mode, one of them its longest. */
const TWENTY = {
  title: 'Őszi szünetre: tíz új fejtörő az 5.b-ből',
  tasks: ALL_LISTED.filter(({ number }) => number === 9 || number === 24),
};
const MIXED = { title: '5.b', tasks: [lesson('learnBlock'), listed('capture', 3), OWN] };

function openSet(set, part, settings, viewport) {
  const address = `#class/set/${idOfSet(set).toString(36)}/${part}`;
  return printer.open(address, settings, viewport, { classroom: { made: [packSet(set)] } });
}

function scan(picture) {
  return spawnSync(join(provide('zbarimg'), 'zbarimg'), ['--quiet', '--raw', '--nodbus', picture], {
    encoding: 'utf8',
  }).stdout.trim();
}

describe.each(['A4', 'Letter'])('on %s', (format) => {
  test.each(Object.keys(ALL_TEXTS))(
    'in %s, no puzzle is cut, and the key is a last page of its own',
    async (language) => {
      const { key, first } = ALL_TEXTS[language].classroom.paper;
      for (const [set, puzzles] of [
        [TWENTY, 20],
        [MIXED, 2],
      ]) {
        const page = await openSet(set, 'paper', { language, theme: 'dark', largeText: true });
        const pages = pagesOf(await printer.print(page, `worksheet-${puzzles}-${language}-${format}`, { format }));
        const heading = key.replace('{{title}}', set.title);
        expect(pages.map((words) => words.startsWith(heading))).toEqual(pages.map((_, at) => at === pages.length - 1));
        // Each diagram has one 9, and its box one line for the answer.
        const count = (words, part) => words.split(part).length - 1;
        const lines = pages.slice(0, -1).map((words) => count(words, first));
        const diagrams = pages.slice(0, -1).map((words) => count(words.replace(/\s/g, ''), /789(?!\d*,)/));
        expect([lines.reduce((sum, some) => sum + some), diagrams]).toEqual([puzzles, lines]);
        expect(pages.join(' ')).not.toMatch(/\{\{|classroom\.|guide\./);
      }
    },
  );

  test.each(Object.keys(ALL_TEXTS))('in %s, the plan is one page, and its questions another', async (language) => {
    const { ask, answer } = ALL_TEXTS[language].classroom.plan;
    const page = await printer.open('#class/plan', { language });
    const pages = pagesOf(await printer.print(page, `plan-${language}-${format}`, { format }));
    expect(pages).toEqual([expect.stringContaining(answer), expect.stringMatching(`^${ask}`)]);
    expect(pages.map((words) => words.includes('1 + 2 + 4 + 8 = 15'))).toEqual([true, false]);
  });
});

test('the code of twenty tasks is read from the back of a room', async () => {
  const page = await openSet(TWENTY, 'code', { language: 'en' }, { width: 1024, height: 768 });
  await page.locator('.projector .qr-code').waitFor();
  const picture = join(printer.output, 'projected.png');
  // A screen 2 m wide, from 8 m, in a camera of 1920 pixels and 65°: askew, out of focus, and pale in daylight.
  const pixels = Math.round((1920 * 2) / (2 * 8 * Math.tan((65 / 2) * (Math.PI / 180))));
  const tilted = await sharp(await page.screenshot())
    .rotate(7, { background: '#888' })
    .toBuffer();
  const { width } = await sharp(tilted).metadata();
  await sharp(tilted)
    .resize(Math.round((width * pixels) / 1024))
    .blur(0.7)
    .linear(0.45, 110)
    .toFile(picture);
  expect(scan(picture)).toBe(page.url().replace(/#.*/, `#${addressOfSet(TWENTY)}`));
});

test('the code on a printed worksheet is read', async () => {
  const page = await openSet(TWENTY, 'paper', { language: 'en' });
  const [pdf, picture] = [await printer.print(page, 'scanned', { format: 'A4' }), join(printer.output, 'scanned')];
  spawnSync(join(provide('pdftocairo'), 'pdftocairo'), ['-png', '-gray', '-singlefile', '-r', '200', pdf, picture]);
  expect(scan(`${picture}.png`)).toBe(page.url().replace(/#.*/, `#${addressOfSet(TWENTY)}`));
});
