import { makeLinkHash } from '../../src/rules/record/link.ts';
import { blockRecord, OPENING } from '../rules/foldalatti/games.ts';
import {
  button,
  centreOf,
  currentRecord,
  drawnColours,
  expectTops,
  hole,
  press,
  push,
  savedGames,
  status,
} from './block.ts';
import { differingPixels, expectTableToEqualRecord, tablePicture } from './drawing.ts';
import { expect, openPage, openRecord, seedDice, settled, takeAwayWebGl, test, WIDE } from './fixtures.ts';

/** Red is to move, and a push into b1 drops a black peg. */
const ABOUT_TO_DROP = blockRecord({ mode: 'capture' }, `${OPENING} b1 b1 a3`);
const LUDO = { format: 1, game: 'ludo', options: {}, first: 'red', moves: ['roll:6', 'enter', 'roll:4', '0+4'] };
const NOT_LOADED = [/Failed to load resource/, /dynamically imported module/];
const abort = (route) => route.abort();

/** Takes the context for good, and waits until the page has given that canvas up. */
async function loseCanvas(page) {
  const canvas = await page.locator('canvas').elementHandle();
  await canvas.evaluate((element) => element.getContext('webgl2').getExtension('WEBGL_lose_context').loseContext());
  await page.waitForFunction((element) => !element.isConnected, canvas);
  await settled(page);
}

async function expectGameToGoOn(page, { game }) {
  const { moves } = await currentRecord(page);
  await seedDice(page, [1]);
  await (game === 'ludo' ? press(page, 'Roll') : push(page, 'c3'));
  expect((await currentRecord(page)).moves.length).toBeGreaterThan(moves.length);
}

for (const [name, record] of Object.entries({ block: ABOUT_TO_DROP, board: LUDO })) {
  test(`the ${name} comes back when a lost WebGL context is restored`, WIDE, async ({ page }) => {
    await openRecord(page, record);
    const before = await tablePicture(page);
    // The page's patience must outlast the picture, however slow the machine is.
    await page.evaluate(() => {
      const set = setTimeout;
      window.setTimeout = (task, delay) => set(task, delay >= 1000 ? 600_000 : delay);
    });
    const canvas = page.locator('canvas');
    const switcher = await canvas.evaluateHandle((element) =>
      element.getContext('webgl2').getExtension('WEBGL_lose_context'),
    );
    const switchContext = (action, event) =>
      canvas.evaluate(
        (element, { switcher, action, event }) =>
          new Promise((resolve) => {
            element.addEventListener(event, () => resolve());
            switcher[action]();
          }),
        { switcher, action, event },
      );
    await switchContext('loseContext', 'webglcontextlost');
    expect(differingPixels(before, await tablePicture(page))).toBeGreaterThan(10_000);
    await switchContext('restoreContext', 'webglcontextrestored');
    expect(differingPixels(before, await tablePicture(page))).toBe(0);
  });

  test(`the ${name} gets a new canvas for one that stays lost, and is flat after the third`, WIDE, async ({ page }) => {
    await openRecord(page, record);
    const before = await tablePicture(page);
    for (let loss = 1; loss < 3; loss += 1) {
      await loseCanvas(page);
      expect(differingPixels(before, await tablePicture(page))).toBeLessThan(40);
    }
    await expectGameToGoOn(page, record);
    await loseCanvas(page);
    await expect(page.getByText('so the board is flat')).toBeVisible();
    await expect(page.locator('canvas')).toHaveCount(0);
    await expectGameToGoOn(page, record);
  });
}

test('the board is flat if there is no new context for a lost one, and computers play on', WIDE, async ({ page }) => {
  const seats = { red: { level: 1 }, green: { level: 1 }, yellow: { level: 1 }, blue: { level: 1 } };
  await page.goto(`./${await makeLinkHash({ ...LUDO, seats, moves: [] })}`);
  const moveCount = async () => (await currentRecord(page))?.moves.length ?? 0;
  await expect.poll(moveCount).toBeGreaterThan(0);
  await page.locator('canvas').evaluate((canvas) => {
    canvas.getContext('webgl2').getExtension('WEBGL_lose_context').loseContext();
    HTMLCanvasElement.prototype.getContext = () => null;
  });
  await expect(page.getByText('so the board is flat')).toBeVisible();
  await expect.poll(moveCount).toBeGreaterThan((await moveCount()) + 2);
  await expect(page.getByText('so the board is flat')).toBeVisible();
});

test('a model that fails to load is reported, and a retry shows the game', WIDE, async ({ page, allowErrors }) => {
  allowErrors(...NOT_LOADED);
  await openRecord(page, ABOUT_TO_DROP);
  await page.route(/\.glb$/, abort);
  await page.reload();
  await expect(page.getByRole('alert')).toContainText('The wooden set did not load');
  await page.unrouteAll();
  await press(page, 'Try again');
  await expect(page.getByRole('alert')).toHaveCount(0);
  expect(await drawnColours(page, 'c1 a2')).toEqual(['red', 'dark']);
  expect((await currentRecord(page)).moves).toEqual(ABOUT_TO_DROP.moves);
});

test('computers wait for a table that is slow to load, and the page says that it is loading', async ({ page }) => {
  const held = [];
  await page.route(/\.glb$/, (route) => held.push(route));
  await page.clock.install();
  const seats = { red: { level: 1 }, green: { level: 1 }, yellow: { level: 1 } };
  await page.goto(`./${await makeLinkHash({ ...LUDO, seats, moves: [] })}`);
  await expect(page.getByRole('main').getByText('Loading…')).toBeVisible();
  await page.clock.runFor(10_000);
  expect((await currentRecord(page)).moves).toEqual([]);
  await expect.poll(() => held.length).toBeGreaterThan(0);
  await Promise.all(held.map((route) => route.continue()));
  await expect.poll(async () => (await currentRecord(page)).moves.length).toBeGreaterThan(1);
  await expect(page.getByText('Loading…')).toHaveCount(0);
});

test('a dialog that fails to load is reported, and a retry keeps the game', async ({ page, allowErrors }) => {
  await takeAwayWebGl(page);
  allowErrors(...NOT_LOADED);
  await openRecord(page, ABOUT_TO_DROP);
  await page.route(/MenuDialog/, abort);
  await button(page, 'Menu').click();
  await expect(page.getByRole('alert')).toContainText('A part of the game did not load');
  await settled(page);
  await push(page, 'c3');
  await page.unrouteAll();
  await Promise.all([page.waitForEvent('load'), button(page, 'Try again').click()]);
  await settled(page);
  await expect(hole(page, 'c3')).toHaveAccessibleName(/latest push/);
  await button(page, 'Menu').click();
  await expect(page.getByRole('dialog', { name: 'Menu' })).toBeVisible();
});

test('when Ludo’s code fails to load, its game is kept for a retry', async ({ page, allowErrors }) => {
  await takeAwayWebGl(page);
  allowErrors(...NOT_LOADED);
  await openRecord(page, LUDO);
  const saved = await savedGames(page);
  await page.route(/\/gameUi-[^/]*\.js/, abort);
  await page.reload();
  await expect(page.getByRole('alert')).toContainText('A part of the game did not load');
  await expect(hole(page, 'b2'), 'the page is not blank').toBeVisible();
  await page.unrouteAll();
  await button(page, 'Try again').click();
  await expect(button(page, 'Roll')).toHaveAccessibleName('Roll Green');
  expect(await savedGames(page)).toEqual(saved);
});

test.describe('with motion', () => {
  test.use({ contextOptions: { reducedMotion: 'no-preference' }, hasTouch: true });

  test('play goes on when Rapier fails to load, and a retry fetches it', WIDE, async ({ page, allowErrors }) => {
    allowErrors(...NOT_LOADED);
    await page.route(/rapier/, abort);
    await openRecord(page, ABOUT_TO_DROP);
    await expect(page.getByRole('alert')).toContainText('The physics did not load');
    await page.keyboard.press('2');
    await expect(status(page)).toContainText('A black peg fell out');
    await page.unrouteAll();
    const fetched = page.waitForResponse(/LiveWorld/);
    await button(page, 'Try again').click();
    await (await fetched).finished();
    await expect(page.getByRole('alert')).toHaveCount(0);
    await push(page, 'b1');
    await expectTableToEqualRecord(page);
  });

  test('a tab that is hidden in mid-fall comes back with the table right', WIDE, async ({ page }) => {
    await openRecord(page, ABOUT_TO_DROP);
    // As in a real hidden tab, frames wait until it is shown again.
    await page.evaluate(async () => {
      document.querySelector('.hole[data-place="b1"]').click();
      for (let frame = 0; frame < 4; frame += 1) {
        await new Promise(requestAnimationFrame);
      }
      const request = requestAnimationFrame;
      const waiting = [];
      const setHidden = (hidden) => {
        Object.defineProperty(document, 'hidden', { value: hidden, configurable: true });
        window.requestAnimationFrame = hidden ? (callback) => waiting.push(callback) : request;
        document.dispatchEvent(new Event('visibilitychange'));
      };
      window.showTab = () => {
        setHidden(false);
        waiting.forEach((callback) => void request(callback));
      };
      setHidden(true);
    });
    await expect(status(page), 'the game does not wait for a frame').toContainText('A black peg fell out');
    await page.evaluate(() => showTab());
    await settled(page);
    await push(page, 'c3');
    await expectTops(page, { b1: 'red', c3: 'black' });
    await expectTableToEqualRecord(page);
  });

  test('a window that is rotated in mid-fall ends with each button over its hole', WIDE, async ({ page }) => {
    await page.setViewportSize({ width: 640, height: 360 });
    await openRecord(page, ABOUT_TO_DROP);
    await page.keyboard.press('2');
    await page.setViewportSize({ width: 360, height: 640 });
    await expect(status(page)).toContainText('A black peg fell out');
    await settled(page);
    await push(page, 'c3');
    await page.mouse.move(0, 0);
    await settled(page);
    expect(await drawnColours(page, 'b1 c3 c1 a2')).toEqual(['red', 'dark', 'red', 'dark']);
    await expectTableToEqualRecord(page);
  });

  test('a pinch that is cancelled pushes nothing, and the next tap works', async ({ page, context }) => {
    await openPage(page);
    const [x, y] = await centreOf(hole(page, 'b2'));
    const { width } = await hole(page, 'b2').boundingBox();
    const browser = await context.newCDPSession(page);
    const fingers = (type, gap) =>
      browser.send('Input.dispatchTouchEvent', {
        type,
        touchPoints: gap ? [0, 1].map((id) => ({ id, x: x + id * gap, y })) : [],
      });
    await fingers('touchStart', 80);
    await fingers('touchMove', 100);
    await fingers('touchMove', 120);
    await fingers('touchCancel');
    await settled(page);
    expect((await hole(page, 'b2').boundingBox()).width, 'it zoomed').toBeGreaterThan(width * 1.1);
    await expect(page.getByRole('button', { name: /, empty/ })).toHaveCount(9);
    await page.touchscreen.tap(...(await centreOf(hole(page, 'b2'))));
    await expectTops(page, { b2: 'red' });
  });
});
