import { HOLES } from '../../src/rules/foldalatti/holes.ts';
import { blockRecord, OPENING, stateAfter } from '../rules/foldalatti/games.ts';
import { expectAccessible } from './accessible.ts';
import { button, centreOf, currentRecord, drawnColours, drawnColumns, hole, press, push, status } from './block.ts';
import { expect, openPage, openRecord, settled, test } from './fixtures.ts';
import { carry, INPUT_DEVICES } from './inputDevices.ts';

const MAJORITY = { mode: 'majority' };
const FULL = `${OPENING} b1 a1 c1 a2 c2 b2 a3 b3 c3 a1 b1 c1 b2 a2 c2 c3 b3 a3`;

const isOn = (page, name) => expect(button(page, name)).toHaveAttribute('aria-pressed', 'true');
const isOff = (page, name) => expect(button(page, name)).toHaveAttribute('aria-pressed', 'false');

async function expectAll27(page, options, moves) {
  const { bores } = stateAfter(options, moves);
  await page.mouse.move(0, 0);
  await settled(page);
  expect(await drawnColumns(page, OPENING)).toEqual(
    HOLES.map((name) => bores[name].map((colour) => (colour === 'red' ? 'red' : 'dark'))),
  );
}

for (const [name, viewport] of [
  ['mouse', { width: 700, height: 520 }],
  // On a shorter phone the piles leave the picture, and a push is a tap.
  ['touch', { width: 390, height: 800 }],
]) {
  test.describe(`by ${name}`, () => {
    test.use({ viewport, hasTouch: name === 'touch' });

    test('a see-through game shows all 27 pegs, takes a push there, and shows it again slowly', async ({ page }) => {
      await openRecord(page, blockRecord(MAJORITY, FULL, { view: 'open' }));
      const device = await INPUT_DEVICES[name](page);
      await device.tap(await centreOf(hole(page, 'a1')));
      await expect(status(page)).toContainText('fell out');
      await settled(page);
      await carry(device, await centreOf(page.locator('[data-grab="red"]')), await centreOf(hole(page, 'c3')));
      await device.up();
      await expect(status(page)).toContainText('Red pushed at far right');
      await expectAll27(page, MAJORITY, `${FULL} a1 c3`);

      await press(page, 'Slow push');
      const slider = page.getByRole('slider');
      const [x, y] = await centreOf(slider);
      const { width } = await slider.boundingBox();
      const heights = async () => {
        await settled(page);
        const labels = ['newest', 'middle', 'oldest'].map((label) => page.getByText(label, { exact: true }));
        return Promise.all(labels.map(async (label) => (await centreOf(label))[1]));
      };
      const before = await heights();
      expect(before).toEqual(before.toSorted((one, other) => one - other));
      // It came up under the finger that pressed Slow push, and waits for that to rest.
      await expect(slider).not.toHaveAttribute('data-ignores-presses');
      await carry(device, [x - width / 2 + 8, y], [x, y]);
      await expect(status(page)).toContainText('the oldest creeps out');
      expect((await heights()).map((height, peg) => height > before[peg] + 5)).toEqual([true, true, true]);
      await device.move([x + width / 2, y]);
      await expect(status(page)).toContainText('The oldest peg fell');
      await device.move([x - width / 2, y]);
      await device.up();
      await expect(slider).toHaveValue('0');
      expect(await heights()).toEqual(before);
      if (name === 'mouse') {
        await expectAccessible(page);
      }
      await page.keyboard.press('u');
      await expect(button(page, 'Undo'), 'nothing here changes the game').toHaveCount(0);
      await press(page, 'Done');
      await expect(button(page, 'Slow push')).toBeFocused();
      expect((await currentRecord(page)).moves.join(' ')).toBe(`${FULL} a1 c3`);
    });

    test('a tipped block turns under the hand, and takes a push and the rod', async ({ page }) => {
      await openPage(page);
      const device = await INPUT_DEVICES[name](page);
      await push(page, 'a1 a1 a1');
      await press(page, 'Tip');
      const near = () => centreOf(hole(page, 'b1'));
      const upright = await near();
      const [x, y] = await centreOf(hole(page, 'b2'));
      await carry(device, [x, y], [x + 60, y - 40]);
      await expect.poll(near).not.toEqual(upright);
      await device.cancel();
      await settled(page);
      expect(await near()).toEqual(upright);

      // A short turn keeps the underside in view, where the near row is the upper one.
      await carry(device, [x, y], [x + 30, y + 20]);
      await page.waitForFunction((since) => Date.now() > since + 200, Date.now());
      await device.up();
      await settled(page);
      expect((await near())[1]).toBeLessThan((await centreOf(hole(page, 'b3')))[1]);
      expect(await drawnColours(page, 'a1')).toEqual(['red']);
      await device.tap(await centreOf(hole(page, 'a1')));
      await expect(status(page)).toContainText('A red peg fell out');
      await settled(page);
      expect(await drawnColours(page, 'a1')).toEqual(['dark']);
      await press(page, 'Rod');
      await device.tap(await centreOf(hole(page, 'a1')));
      await expect(status(page)).toContainText('The rod pushed out 3 pegs');
      await isOn(page, 'Tip');
    });
  });
}

test('a tipped block is solid, and the chosen view survives a reload, a link and the rules', async ({ page }) => {
  const game = blockRecord(MAJORITY, `${OPENING} a1 a1`, { view: 'open' });
  await openRecord(page, game);
  await press(page, 'X-ray');
  await isOff(page, 'Cutaway');
  await press(page, 'Tip');
  await page.mouse.move(0, 0);
  await isOff(page, 'X-ray');
  expect((await drawnColours(page, OPENING)).map((colour) => colour === 'red')).toEqual(
    HOLES.map((name) => name === 'a1'),
  );
  await press(page, 'Tip');
  await isOn(page, 'X-ray');

  await page.reload();
  await isOn(page, 'X-ray');
  await page.locator('.goal').click();
  await expect(page.locator('main')).toHaveAttribute('data-role', 'rules');
  await page.goBack();
  await isOn(page, 'X-ray');
  await openRecord(page, { ...game, moves: game.moves.slice(0, 4) });
  await isOn(page, 'X-ray');
});

test('a hidden game cannot be opened, tipped or slowed down, and opens by itself at its end', async ({ page }) => {
  const options = { mode: 'capture' };
  const moves = `${FULL} ${'b1 '.repeat(12)}`.trim().split(' ');
  const length = moves.findIndex((_, index) => stateAfter(options, moves.slice(0, index + 1).join(' ')).ending);
  await openRecord(page, blockRecord(options, moves.slice(0, length).join(' '), { view: 'memory' }));
  const before = await centreOf(hole(page, 'a1'));
  await page.keyboard.type('kbw');
  await settled(page);
  await expect(page.getByRole('button', { name: /^Slow push|in the middle/ })).toHaveCount(0);
  expect(await centreOf(hole(page, 'a1'))).toEqual(before);
  await push(page, moves[length]);
  await expect(status(page)).toContainText('wins');
  await expectAll27(page, options, moves.slice(0, length + 1).join(' '));
});
