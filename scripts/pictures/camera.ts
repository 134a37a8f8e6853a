import type { Browser, Page } from '@playwright/test';
import { makeLinkHash } from '../../src/rules/record/link.ts';
import type { GameRecord } from '../../src/rules/record/record.ts';

export interface Setting {
  readonly url: string;
  readonly record: GameRecord | null;
  readonly width: number;
  readonly height: number;
  /** Leaves out the page's panels. */
  readonly bare?: boolean;
}

/**
 * Runs in the page before its scripts. The page takes its renderer for a graphics card, so that every frame is drawn at
 * its best however long that takes. From the first `nextFrame` on, time passes only by that.
 */
const IN_PAGE = `
  localStorage.setItem('foldalatti.settings', JSON.stringify({ version: 1, state: { quality: 'fine', toured: true } }));
  localStorage.setItem('foldalatti.insideView', JSON.stringify({ version: 1, state: { game: 'solid' } }));
  const { getParameter } = WebGL2RenderingContext.prototype;
  WebGL2RenderingContext.prototype.getParameter = function (name) {
    return name === this.RENDERER ? 'A patient renderer' : getParameter.call(this, name);
  };
  const request = requestAnimationFrame;
  const realNow = performance.now.bind(performance);
  const cancel = cancelAnimationFrame;
  const due = new Map();
  let lastId = 0;
  let filmTime = null;
  performance.now = () => filmTime ?? realNow();
  window.requestAnimationFrame = (callback) => (filmTime === null ? request(callback) : due.set(--lastId, callback) && lastId);
  window.cancelAnimationFrame = (id) => due.delete(id) || cancel(id);
  window.nextFrame = (milliseconds) => {
    filmTime = performance.now() + milliseconds;
    const callbacks = [...due.values()];
    due.clear();
    callbacks.forEach((callback) => callback(filmTime));
    return callbacks.length > 0;
  };`;

const HIDE_PANELS = `
  const sheet = new CSSStyleSheet();
  sheet.replaceSync('.page > :not(.scene, .gap), .table::after { display: none !important }');
  document.adoptedStyleSheets = [sheet];`;

async function settled(page: Page): Promise<void> {
  await page.waitForSelector('.table[aria-busy="false"]');
}

export async function openTable(browser: Browser, { url, record, width, height, bare }: Setting): Promise<Page> {
  const page = await browser.newPage({ viewport: { width, height }, locale: 'en-GB', serviceWorkers: 'block' });
  page.setDefaultTimeout(180_000);
  await page.addInitScript(IN_PAGE);
  if (bare) {
    await page.addInitScript(HIDE_PANELS);
  }
  const physics = page.waitForResponse(/rapier.*wasm/);
  await page.goto(url + (record ? await makeLinkHash(record) : ''));
  await (await physics).finished();
  await settled(page);
  return page;
}

export interface Frame {
  readonly picture: Buffer;
  milliseconds: number;
}

const FRAME_MILLISECONDS = 66;

/** Takes a page's pictures at an even pace of the page's own time. */
export class Film {
  readonly frames: Frame[] = [];
  readonly #page: Page;

  constructor(page: Page) {
    this.#page = page;
  }

  /** Says whether anything had asked for the frame. */
  async shoot(): Promise<boolean> {
    // In two steps, or the page would take itself for slow, and draw fewer pixels.
    const step = (): Promise<boolean> => this.#page.evaluate(`nextFrame(${FRAME_MILLISECONDS / 2})`);
    const moved = [await step(), await step()].includes(true);
    this.frames.push({ picture: await this.#page.screenshot(), milliseconds: FRAME_MILLISECONDS });
    return moved;
  }

  /** Films until all is still, and holds the last picture for this long. */
  async shootToRest(hold: number): Promise<void> {
    for (let moving = true; moving; ) {
      moving = await this.shoot();
    }
    const last = this.frames.at(-1);
    if (last) {
      last.milliseconds = hold;
    }
  }
}
