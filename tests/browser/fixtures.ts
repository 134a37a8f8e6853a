import type { Page } from '@playwright/test';
import { makeLinkHash } from '../../src/rules/record/link.ts';
import type { GameRecord } from '../../src/rules/record/record.ts';

export { takeAwayWebGl } from './noWebGl.ts';

/** Vitest runs a test in happy-dom, and Playwright in Chromium. The helpers work in both. */
export const { test, expect } = process.env.VITEST
  ? await import('../page/harness.ts')
  : await import('./chromiumTest.ts');

/** Leaves a test to `npm run test:wide`: `test('…', WIDE, …)`. */
export const WIDE = { tag: '@wide' };

/** Waits until the scene has loaded and nothing moves. */
export async function settled(page: Page) {
  await page.waitForFunction(
    () => !document.querySelector('[aria-busy="true"]') && document.querySelector('[aria-busy="false"]'),
    null,
    { polling: 25 },
  );
}

/** Opens the page, with this hash if any, as a fresh load. The site is under a sub-path, so never go to `/`. */
export async function openPage(page: Page, hash = '') {
  if (page.url() !== 'about:blank') {
    await page.goto('about:blank');
  }
  await page.goto(`./${hash}`);
  await settled(page);
}

export async function openRecord(page: Page, record: GameRecord) {
  await openPage(page, await makeLinkHash(record));
}

/** Follows a link in the page that is open, with no reload. */
export function followLink(page: Page, hash: string) {
  return page.evaluate((next) => Object.assign(location, { hash: next }) && null, hash);
}

function loadDice({ key, values }: { key: string; values: number[] }) {
  if (location.protocol === 'about:') {
    return;
  }
  const draw = crypto.getRandomValues.bind(crypto);
  // Counted in the session's storage, so that a reload goes on with the next value.
  window.seededDice = { key, values };
  crypto.getRandomValues = (array) => {
    const { key, values } = window.seededDice;
    const used = Number(sessionStorage.getItem(key));
    if (!(array instanceof Uint8Array) || array.length !== 1 || used >= values.length) {
      return draw(array);
    }
    sessionStorage.setItem(key, String(used + 1));
    array[0] = values[used] - 1;
    return array;
  };
}

let seedings = 0;

/** The next dice show these values, one a die; later ones are random. Call it before or after opening the page. */
export async function seedDice(page: Page, values: number[]) {
  seedings += 1;
  const seeding = { key: `test.diceUsed.${seedings}`, values };
  await page.addInitScript(loadDice, seeding);
  await page.evaluate(loadDice, seeding);
}
