import { settled, withBuiltSite } from './builtSite.ts';
import { fillBlock, inFreshContexts, measure, VIEWPORT } from './frames.ts';
import { percentile } from './percentile.ts';

const ROUNDS = 3;
const STIR_MILLISECONDS = 3000;
const JUMPS = 10;

/** Runs in the page: after each move of the pointer, counts the frames until red lacquer is drawn under it. */
const FOLLOW = `{
  const canvas = document.querySelector('.table canvas');
  const gl = canvas.getContext('webgl2');
  const request = requestAnimationFrame;
  let move = null;
  window.lags = [];
  addEventListener('pointermove', ({ x, y }) => { move = { x, y, frames: 0 }; });
  window.requestAnimationFrame = (callback) => request((time) => {
    callback(time);
    if (move && watched.draws > 0) {
      const ratio = canvas.width / innerWidth;
      const pixels = new Uint8Array(4 * 25);
      gl.readPixels(move.x * ratio - 2, canvas.height - move.y * ratio - 2, 5, 5, gl.RGBA, gl.UNSIGNED_BYTE, pixels);
      move.frames += 1;
      if (pixels.some((red, at) => at % 4 === 0 && red > 90 && red > pixels[at + 1] * 2.2)) {
        lags.push(move.frames);
        move = null;
      }
    }
  });
}`;

async function centreOf(page, selector) {
  const { x, y, width, height } = await page.locator(selector).boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/** Fills the block, and has the rod push all of it into the tray. */
async function makeHeap(page) {
  await fillBlock(page);
  await page.keyboard.press('r');
  for (const key of '123456789') {
    await page.keyboard.press(key);
    await settled(page);
  }
  await page.keyboard.press('r');
  await settled(page);
}

async function measureRound(context, url) {
  const page = await context.newPage();
  const world = page.waitForResponse(/LiveWorld/);
  await page.goto(url);
  await (await world).finished();
  await makeHeap(page);
  const [pile, rod, near] = await Promise.all(
    ['[data-grab="red"]', '[data-grab="rod"]', '[data-place="b1"]'].map((selector) => centreOf(page, selector)),
  );
  const reach = (rod.x - near.x) * 0.5;
  const tray = { x: near.x, y: rod.y + reach * 0.7 };
  await page.mouse.move(pile.x, pile.y);
  await page.mouse.down();
  const stirring = await measure(page, async () => {
    for (const start = Date.now(); Date.now() - start < STIR_MILLISECONDS; ) {
      const angle = (Date.now() - start) / 250;
      await page.mouse.move(tray.x + reach * Math.sin(angle), tray.y + reach * 0.3 * Math.cos(angle));
    }
  });
  // Over bare cloth, where nothing else is red.
  const cloth = (jump) => page.mouse.move(VIEWPORT.width - 200 - 70 * (jump % 2), VIEWPORT.height * 0.62);
  await cloth(1);
  await page.waitForTimeout(1000);
  await page.evaluate(FOLLOW);
  for (let jump = 0; jump < JUMPS; jump++) {
    await cloth(jump);
    await page.waitForFunction((count) => lags.length > count, jump, { polling: 50 });
  }
  return { ...stirring, 'frames to follow, at most': Math.max(...(await page.evaluate('lags'))) };
}

export function run(): Promise<void> {
  return withBuiltSite(async ({ browser, url }) => {
    const rounds = await inFreshContexts(browser, ROUNDS, (context) => measureRound(context, url));
    const median = (figure) =>
      +percentile(
        rounds.map((round) => round[figure]),
        0.5,
      ).toFixed(2);
    console.log(
      `A peg dragged through a heap of 27: software WebGL, 1280×720, cheap tier; the median of ${ROUNDS} rounds`,
    );
    console.table(Object.fromEntries(Object.keys(rounds[0]).map((figure) => [figure, median(figure)])));
  });
}
