// Prints "Build your own" with Chromium, and measures the PDFs.
import type { Page } from '@playwright/test';
import { describe, expect, test } from 'vitest';
import { ALL_TEXTS } from '../words/allTexts.ts';
import { pagesOf, paperOf, type Stroke, strokesOn } from './pdf.ts';
import { startPrinter } from './printer.ts';

/** Every length here is in mm, and stated without the product's code. */
const TOLERANCE = 0.2;
const RULER = 150;
const PAPERS = { A4: [210, 297], Letter: [215.9, 279.4] };
/** Home printers reach at least this near to the paper's edge. */
const UNPRINTABLE = 13;
const TEMPLATES = [
  { dowel: 6, side: 38, centres: [8, 19, 30] },
  { dowel: 10, side: 64, centres: [13, 32, 51] },
  { dowel: 12.7, side: 80, centres: [16, 40, 64] },
  { dowel: 16, side: 100, centres: [20, 50, 80] },
  { dowel: 26, side: 164, centres: [33, 82, 131] },
];
const TEMPLATE_PAGE = 4;

const printer = startPrinter();

function openWorkshop(settings: object, viewport?: { width: number; height: number }): Promise<Page> {
  return printer.open('#class/build', settings, viewport);
}

async function print(page: Page, typed: string, name: string, options: Parameters<Page['pdf']>[0]): Promise<string> {
  await page.getByRole('textbox').fill(typed);
  return printer.print(page, name, options);
}

const widthOf = ({ left, right }: Stroke): number => right - left;
const heightOf = ({ top, bottom }: Stroke): number => bottom - top;
const middleOf = ({ left, top, right, bottom }: Stroke): number[] => [(left + right) / 2, (top + bottom) / 2];
const mirrored = ({ shape, left, top, right, bottom }: Stroke): Stroke => ({
  shape,
  left: top,
  top: left,
  right: bottom,
  bottom: right,
});

/** Of the level ruler: its length, and where each tick stands on it. */
function measureRuler(lines: Stroke[]): number[] {
  const [edge] = lines.toSorted((one, other) => widthOf(other) - widthOf(one));
  const touches = ({ top, bottom }: Stroke): boolean => [top, bottom].some((end) => Math.abs(end - edge.top) < 0.01);
  const ticks = lines.filter((line) => heightOf(line) > 1 && touches(line));
  return [widthOf(edge), ...ticks.map(({ left }) => left - edge.left).sort((one, other) => one - other)];
}

/** The largest error of each thing on the template. Whatever is missing, or there twice, fails at once. */
function errorsOf(strokes: Stroke[], { dowel, side, centres }: (typeof TEMPLATES)[number]): Record<string, number> {
  const worst = (found: number[], wanted: number[]): number => {
    expect(found).toHaveLength(wanted.length);
    return Math.max(...found.map((length, index) => Math.abs(length - wanted[index])));
  };
  const [outline] = strokes.filter(({ shape }) => shape === 'polygon').sort((a, b) => widthOf(b) - widthOf(a));
  const inside = strokes.filter(
    ({ left, top, right, bottom }) =>
      left > outline.left && top > outline.top && right < outline.right && bottom < outline.bottom,
  );
  const fromCorner = (found: Stroke[]): number[] =>
    found
      .map(middleOf)
      .sort(([x, y], [otherX, otherY]) => Math.round(y - otherY) || x - otherX)
      .flatMap(([x, y]) => [x - outline.left, y - outline.top]);
  const grid = centres.flatMap((y) => centres.flatMap((x) => [x, y]));
  const circles = inside.filter(({ shape }) => shape === 'curve');
  const arms = inside.filter(({ shape }) => shape === 'line');
  const lines = strokes.filter(({ shape }) => shape === 'line');
  const ruler = [RULER, ...Array.from({ length: RULER + 1 }, (_, length) => length)];
  return {
    outline: worst([widthOf(outline), heightOf(outline)], [side, side]),
    centres: worst(fromCorner(circles), grid),
    circles: worst([...circles.map(widthOf), ...circles.map(heightOf)], Array(18).fill(dowel)),
    levelArms: worst(fromCorner(arms.filter((arm) => widthOf(arm) > 1)), grid),
    uprightArms: worst(fromCorner(arms.filter((arm) => heightOf(arm) > 1)), grid),
    levelRuler: worst(measureRuler(lines), ruler),
    uprightRuler: worst(measureRuler(lines.map(mirrored)), ruler),
  };
}

/** Returns the largest error. */
function expectTrueTemplate(file: string, [width, height]: number[], template: (typeof TEMPLATES)[number]): number {
  const strokes = strokesOn(file, TEMPLATE_PAGE);
  const errors = errorsOf(strokes, template);
  const nearEdge = strokes.filter(
    ({ left, top, right, bottom }) => Math.min(left, top, width - right, height - bottom) < UNPRINTABLE,
  );
  expect(nearEdge, file).toEqual([]);
  expect(
    Object.entries(errors).filter(([, error]) => !(error <= TOLERANCE)),
    file,
  ).toEqual([]);
  return Math.max(...Object.values(errors));
}

/** Each sheet starts a page, and none runs on to another. */
function expectSheets(file: string, language: string): void {
  const { parts, drawing, steps, template, leaflet } = ALL_TEXTS[language].workshop;
  const titles = [parts, drawing, steps, template, leaflet].map(({ title }) => title);
  const pages = pagesOf(file);
  expect(
    pages.map((words, index) => words.slice(0, titles[index]?.length)),
    file,
  ).toEqual(titles);
  expect(pages.at(-1), file).toContain(leaflet.rulings);
  expect(pages.join(' '), file).not.toMatch(/\{\{|workshop\./);
}

describe.each(Object.entries(PAPERS))('on %s', (format, paper) => {
  test.each(Object.keys(ALL_TEXTS))('in %s, each sheet is one page and the template is true', async (language) => {
    const page = await openWorkshop({ language });
    const errors: number[] = [];
    for (const template of TEMPLATES) {
      const file = await print(page, String(template.dowel), `${language}-${format}-${template.dowel}`, { format });
      expect(paperOf(file).map(Math.round)).toEqual(paper.map(Math.round));
      expectSheets(file, language);
      errors.push(expectTrueTemplate(file, paper, template));
    }
    console.log(`${format}, ${language}: the largest error is ${Math.max(...errors).toFixed(3)} mm`);
  });

  test('a phone, the dark theme and Large text change nothing', async () => {
    const page = await openWorkshop({ language: 'de', theme: 'dark', largeText: true }, { width: 320, height: 568 });
    const file = await print(page, '26', `phone-${format}`, { format, printBackground: true });
    expect(await page.locator('html[data-theme="dark"][data-large-text]').count()).toBe(1);
    expectSheets(file, 'de');
    expectTrueTemplate(file, paper, TEMPLATES.at(-1));
  });
});

test('a print that is shrunk by a hundredth is found out, by both rulers too', async () => {
  const page = await openWorkshop({ language: 'en' });
  const file = await print(page, '16', 'shrunk', { format: 'A4', scale: 0.99 });
  const errors = errorsOf(strokesOn(file, TEMPLATE_PAGE), TEMPLATES[3]);
  expect(errors.outline).toBeCloseTo(1, 0);
  expect(Math.min(errors.centres, errors.levelRuler, errors.uprightRuler)).toBeGreaterThan(TOLERANCE);
});

test('without a usable diameter, the rules alone are printed', async () => {
  const page = await openWorkshop({ language: 'en' });
  const pages = pagesOf(await print(page, '40', 'rules', { format: 'Letter' }));
  expect(pages).toEqual([expect.stringMatching(/^Földalatti: the rules/)]);
});
