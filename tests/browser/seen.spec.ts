import { blockRecord, OPENING } from '../rules/foldalatti/games.ts';
import { button, currentRecord, fromMenu, hole, press, status } from './block.ts';
import { expect, openRecord, settled, takeAwayWebGl, test, WIDE } from './fixtures.ts';

const DEAL = `${OPENING} a1 a1 b1`.replaceAll(/\w+/g, 'red:$&');
const solitaire = (view) => blockRecord({ mode: 'solitaire', goal: 'r.b......' }, DEAL, { view });
const card = (page) =>
  page.locator('.scores .grid .peg').evaluateAll((pegs) => pegs.map((peg) => peg.dataset.peg[0]).join(''));

function overlap(one, other) {
  const across = Math.min(one.x + one.width, other.x + other.width) - Math.max(one.x, other.x);
  const down = Math.min(one.y + one.height, other.y + other.height) - Math.max(one.y, other.y);
  return Math.min(across, down) > 1;
}

async function expectUncovered(page, selector) {
  for (const cover of [await status(page).boundingBox(), await page.locator('.toolbar').boundingBox()]) {
    for (const thing of await page.locator(selector).all()) {
      expect(overlap(cover, await thing.boundingBox()), selector).toBe(false);
    }
  }
}

test(
  'the card, the names and the keys follow the block and the view, which a new game resets',
  WIDE,
  async ({ page }) => {
    await openRecord(page, solitaire('open'));
    // Solitaire has room for Tip from a tablet's width on.
    await page.setViewportSize({ width: 780, height: 560 });
    await press(page, 'Cutaway');
    expect(await card(page)).toBe('aaaaaarab');
    await press(page, 'Tip');
    expect(await card(page)).toBe('rabaaaaaa');
    await press(page, 'Tip');

    await expect(button(page, 'Tip'), 'the view’s keys work from the toolbar').toBeFocused();
    for (let step = 0; step < 15; step += 1) {
      await page.keyboard.press('Shift+ArrowRight');
    }
    await settled(page);
    expect(await card(page)).toBe('baraaaaaa');
    await page.keyboard.press('1');
    await expect(status(page)).toContainText('Red went in at near left.');
    expect((await currentRecord(page)).moves.at(-1)).toBe('red:c3');
    await expect(hole(page, 'a1')).toHaveAttribute('data-place', 'c3');

    await fromMenu(page, 'Play', 'Start this one again');
    await expect(page.locator('.scores')).toContainText('0 moves');
    await expect(hole(page, 'a1')).toHaveAttribute('data-place', 'a1');
  },
);

test.describe('without WebGL', () => {
  test.beforeEach(({ page }) => takeAwayWebGl(page));

  test(
    'on small screens no comment covers the scores, and the chooser shows what it offers',
    WIDE,
    async ({ page }) => {
      await page.setViewportSize({ width: 720, height: 340 });
      await openRecord(page, blockRecord({ mode: 'capture' }, `${OPENING} ${'b1 '.repeat(12)}`));
      await button(page, 'Review').click();
      await button(page, 'Key move').click();
      await expect(status(page)).toContainText('Better');
      await expect(() => expectUncovered(page, '.seat, .goal, .gap')).toPass();

      await page.setViewportSize({ width: 320, height: 568 });
      await expect(() => expectUncovered(page, '.seat, .goal, .gap')).toPass();
      await fromMenu(page, 'Play a new game');
      await expect(page.getByText('Ludo', { exact: true })).toBeInViewport();
      await page.getByRole('radio', { name: /^Ki nevet/ }).check();
      await expect(button(page, 'House rules').last()).toBeInViewport();
      await page.locator('.dialog-foot').getByRole('button', { name: 'House rules' }).click();
      await expect(page.locator('details[open] input').first()).toBeInViewport();
    },
  );
});
