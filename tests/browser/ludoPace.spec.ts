import { recordLeadingTo } from '../../src/lessons/ludo/positions.ts';
import { button, currentRecord, status } from './block.ts';
import { expect, openRecord, seedDice, settled, test } from './fixtures.ts';
import { goTo, withMoves } from './ludoTable.ts';

test.use({ viewport: { width: 360, height: 640 }, hasTouch: true, contextOptions: { reducedMotion: 'no-preference' } });

test('the roll stands beside the tray, the pawn counts in rising notes, and a tap on the tray plays nothing', async ({
  page,
}) => {
  await page.addInitScript(() => {
    const { start } = OscillatorNode.prototype;
    window.notes = [];
    OscillatorNode.prototype.start = function (...when) {
      notes.push(this.frequency.value);
      start.apply(this, when);
    };
  });
  const computer = { level: 1 };
  const record = {
    ...recordLeadingTo({ red: [3], green: [3], yellow: [3], blue: [3] }),
    seats: { green: computer, yellow: computer, blue: computer },
  };
  await seedDice(page, [4, 5, 5, 2]);
  await openRecord(page, record);
  await button(page, 'Roll').tap();
  await expect(page.locator('.ludo-rolled')).toHaveText('4');
  await page.waitForFunction(() => document.querySelector('.ludo-count')?.textContent === '1234', null, {
    polling: 'raf',
  });
  // Tapped from within the page, so that it is surely still the computers' turn.
  await page.waitForFunction(
    () =>
      document.querySelector('.ludo-rolled[data-seat="green"]') &&
      (document.querySelector('.ludo-tray').click() ?? true),
    null,
    { polling: 'raf' },
  );
  await settled(page);
  await expect(status(page)).toContainText('Red rolls next.');
  expect((await currentRecord(page)).moves.slice(record.moves.length).join(' ')).toBe(
    'roll:4 3+4 roll:5 3+5 roll:5 3+5 roll:2 3+2',
  );
  expect((await page.evaluate(() => notes)).map(Math.round)).toEqual([392, 440, 494, 523]);
  await expect(page.locator('.ludo-rolled'), 'another’s roll is not left for Red').toHaveCount(0);

  await goTo(page, withMoves(recordLeadingTo({ red: [9, 2], blue: [] }), 'roll:3'), 'Choose a pawn');
  await expect(page.locator('.ludo-rolled')).toHaveText('3');
  const number = await page.locator('.ludo-rolled b').boundingBox();
  const box = await page.locator('.ludo-tray').boundingBox();
  expect(number.height).toBeGreaterThan(32);
  expect(number.x + number.width).toBeLessThan(box.x);
  expect(Math.abs(number.y + number.height / 2 - box.y - box.height / 2)).toBeLessThan(12);
});
