import { PNG } from 'pngjs';
import { expect, settled } from './fixtures.ts';

/** Run it before the page's scripts. `drawCalls` then holds a count for each pass. */
export function watchDrawing() {
  const { prototype } = WebGL2RenderingContext;
  window.drawCalls = [];
  for (const name of ['clear', 'drawArrays', 'drawElements', 'drawArraysInstanced', 'drawElementsInstanced']) {
    const call = prototype[name];
    prototype[name] = function (...values) {
      drawCalls.push(name === 'clear' ? 0 : (drawCalls.pop() ?? 0) + 1);
      call.apply(this, values);
    };
  }
}

/** The table is busy for as long as a hand holds something, so `settled` would wait for ever. */
export function framesPass(page, ticks = 5) {
  return page.evaluate(async (count) => {
    for (let tick = 0; tick < count; tick += 1) {
      await new Promise(requestAnimationFrame);
    }
  }, ticks);
}

async function passesAfter(page, ticks) {
  await framesPass(page, ticks);
  return page.evaluate(() => drawCalls);
}

export async function expectFewDrawCallsThenRest(page) {
  const passes = await passesAfter(page, 5);
  expect(Math.max(...passes)).toBeGreaterThan(5);
  expect(Math.max(...passes)).toBeLessThanOrEqual(40);
  expect(await passesAfter(page, 30), 'no frame at rest').toHaveLength(passes.length);
}

/** The canvas alone, with nothing pointed at. Dice lie differently after every throw, so their tray is masked. */
export async function tablePicture(page) {
  await page.mouse.move(0, 0);
  await page.evaluate(() => document.activeElement?.blur());
  await settled(page);
  // The gap is pinned, as the status line keeps the height of its longest sentence until a reload.
  const style = `body * { visibility: hidden !important } canvas, .ludo-tray { visibility: visible !important }
    .gap { position: fixed !important; inset: 110px 0 130px }`;
  await page.evaluate(async (text) => {
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(`${text} .ludo-tray { background: black; outline: 20px solid black }`);
    document.adoptedStyleSheets = [sheet];
    await new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));
  }, style);
  await settled(page);
  const picture = PNG.sync.read(await page.screenshot({ scale: 'css' }));
  await page.evaluate(async () => {
    document.adoptedStyleSheets = [];
    await new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));
  });
  await settled(page);
  return picture;
}

/** One peg or pawn out of place changes some hundreds. */
export function differingPixels(one, other) {
  let count = 0;
  for (let at = 0; at < one.data.length; at += 4) {
    count += [0, 1, 2].some((channel) => Math.abs(one.data[at + channel] - other.data[at + channel]) > 48) ? 1 : 0;
  }
  return count;
}

/** A reload draws the saved record from nothing, so it is the yardstick for a table that has been through a lot. */
export async function expectTableToEqualRecord(page) {
  const before = await tablePicture(page);
  await page.reload();
  await settled(page);
  expect(differingPixels(before, await tablePicture(page))).toBeLessThan(40);
}
