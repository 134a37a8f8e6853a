import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import type { Size } from '../../src/scene/table/freeArea.ts';
import { test as base, expect } from './fixtures.ts';
import { layoutFaults } from './layoutFaults.ts';

/** Each with the gap that the camera needs there, to give the holes a finger's width. */
const SCREENS: readonly { readonly size: Size; readonly gap: Size }[] = [
  { size: { width: 320, height: 568 }, gap: { width: 320, height: 340 } },
  { size: { width: 360, height: 640 }, gap: { width: 360, height: 400 } },
  { size: { width: 390, height: 664 }, gap: { width: 390, height: 400 } },
  { size: { width: 750, height: 342 }, gap: { width: 430, height: 342 } },
  { size: { width: 1920, height: 1080 }, gap: { width: 1920, height: 850 } },
];

const LANGUAGES: readonly string[] = readdirSync(new URL('../../src/words/languages', import.meta.url))
  .filter((file) => file.endsWith('.ts'))
  .map((file) => file.replace('.ts', ''));

const PICTURES = process.env.LAYOUT_PICTURES;

function skipDrawing(): void {
  for (const call of ['clear', 'drawArrays', 'drawElements', 'drawArraysInstanced', 'drawElementsInstanced']) {
    Object.assign(WebGL2RenderingContext.prototype, { [call]: () => undefined });
  }
}

/** A computer's reply sets the length of the status line, so it is the same in every run. */
function fixSeeds(): void {
  const draw = crypto.getRandomValues.bind(crypto);
  crypto.getRandomValues = (array) => (array instanceof Uint32Array && array.length === 1 ? array : draw(array));
}

/** Only where things lie matters here. The real camera places them, but software WebGL is spared the drawing. */
export const test = base.extend({
  deviceScaleFactor: PICTURES ? 1 : 0.25,
  context: async ({ context }, use) => {
    await context.addInitScript(fixSeeds);
    if (!PICTURES) {
      await context.addInitScript(skipDrawing);
    }
    await use(context);
  },
});

interface Setting {
  readonly language: string;
  readonly largeText: boolean;
}

/** Runs in the page. It changes the settings as another tab would, and resolves once all has come to rest. */
async function applyInPage(setting: Setting): Promise<void> {
  const key = 'foldalatti.settings';
  const { state } = JSON.parse(localStorage.getItem(key) ?? '{}');
  localStorage.setItem(key, JSON.stringify({ version: 1, state: { ...state, ...setting } }));
  dispatchEvent(new StorageEvent('storage', { key }));
  const root = document.documentElement;
  const isReady = (): boolean =>
    root.lang === setting.language &&
    root.hasAttribute('data-large-text') === setting.largeText &&
    document.fonts.status === 'loaded' &&
    !document.querySelector('[aria-busy="true"], [data-ignores-presses]');
  const places = (): string =>
    JSON.stringify([...document.querySelectorAll('.gap, .spot')].map((element) => element.getBoundingClientRect()));
  // The words take their room a frame after they change, and the camera follows a frame after that.
  for (let [stillFrames, last] = [0, '']; stillFrames < 2; ) {
    await new Promise(requestAnimationFrame);
    const now = places();
    stillFrames = isReady() && now === last ? stillFrames + 1 : 0;
    last = now;
  }
  for (const scroller of document.querySelectorAll('.dialog, .dialog-body')) {
    scroller.scrollTo(0, 0);
  }
}

function apply(page: Page, setting: Setting): Promise<void> {
  return page.evaluate(applyInPage, setting);
}

export interface SweepOptions {
  /** It is free play or an ordinary turn, which without Large text must leave the camera all the room that it needs. */
  readonly isRoomy?: boolean;
}

/**
 * Checks what is on the page at every size, in every language, with and without Large text, and then returns to the
 * test's own size and to English. With `LAYOUT_PICTURES` set to a folder, it leaves a picture of each there.
 */
export async function sweep(page: Page, screen: string, { isRoomy = false }: SweepOptions = {}): Promise<void> {
  const ownSize = page.viewportSize();
  const found: string[] = [];
  for (const { size, gap } of SCREENS) {
    await page.setViewportSize(size);
    for (const language of LANGUAGES) {
      for (const largeText of [false, true]) {
        const name = `${size.width}x${size.height} ${language}${largeText ? ' large' : ''}`;
        await apply(page, { language, largeText });
        const faults = Object.entries(await layoutFaults(page)).filter(([, list]) => list.length > 0);
        found.push(...faults.map(([kind, list]) => `${name}, ${kind}: ${list.join('; ')}`));
        const left = isRoomy && !largeText && (await page.locator('.gap').boundingBox());
        if (left && (left.width < gap.width || left.height < gap.height)) {
          found.push(`${name}, too small a gap: ${left.width}×${left.height}`);
        }
        if (PICTURES) {
          await page.screenshot({ path: join(PICTURES, `${screen} ${name}.png`), scale: 'css' });
        }
      }
    }
  }
  expect.soft(found, screen).toEqual([]);
  if (ownSize) {
    await page.setViewportSize(ownSize);
  }
  await apply(page, { language: 'en', largeText: false });
}
