import { recordOf } from '../../src/puzzles/puzzle.ts';
import { blockRecord, OPENING } from '../rules/foldalatti/games.ts';
import { button, fromMenu, hole, press } from './block.ts';
import { expect, openRecord, settled, test, WIDE } from './fixtures.ts';

const memoryGame = (moves) => blockRecord({ mode: 'majority' }, moves, { view: 'memory' });

async function drag(page, right, down) {
  await page.mouse.move(20, 280);
  await page.mouse.down();
  await page.mouse.move(20 + right, 280 + down, { steps: 3 });
  await page.mouse.up();
}

/** The page's words and picture at home, and with the camera pushed as far as it goes. */
async function sightsOf(page, record) {
  await openRecord(page, record);
  if (record.options.start) {
    await expect(hole(page, 'a1')).toHaveAccessibleName(/in the middle/);
    await press(page, 'Go on');
    await expect(page.locator('[data-ignores-presses]')).toHaveCount(0);
    await page.mouse.move(20, 280);
  }
  const pictures = [];
  const words = [await page.locator('main').ariaSnapshot(), await page.locator('main').innerHTML()];
  const snap = async () => {
    await settled(page);
    await page
      .locator('.bubble')
      .evaluateAll((bubbles) => bubbles.map((bubble) => bubble.toggleAttribute('hidden', true)));
    pictures.push(await page.screenshot({ animations: 'disabled' }));
  };
  await snap();
  await drag(page, 0, -270);
  await drag(page, 0, -270);
  await snap();
  await page.mouse.wheel(0, -3000);
  await drag(page, 200, 0);
  await snap();
  await drag(page, 0, 270);
  await drag(page, 0, 270);
  await snap();
  await page.keyboard.press('p');
  await expect(page.getByRole('dialog')).toContainText('far left');
  await expect(page.getByText('Loading…')).toHaveCount(0);
  words.push(await page.getByRole('dialog').innerText());
  return { words, pictures };
}

function expectSameSights(one, other) {
  expect(other.words).toEqual(one.words);
  expect(other.pictures.map((picture, index) => picture.equals(one.pictures[index]))).toEqual([true, true, true, true]);
  expect(new Set(one.pictures.map((picture) => picture.toString('base64'))).size, 'the camera did move').toBe(4);
}

test('memory games that differ only in buried pegs read and look the same', async ({ page }) => {
  const covering = 'a1 b1 c1 a2 a1 b1 c1 a2';
  const one = await sightsOf(page, memoryGame(`a1 b1 c1 a2 b2 c2 a3 b3 c3 ${covering}`));
  const other = await sightsOf(page, memoryGame(`b1 a1 a2 c1 b2 c2 a3 b3 c3 ${covering}`));
  expectSameSights(one, other);
});

test('so do games from two starts, once the look at the inside is over', WIDE, async ({ page }) => {
  const from = (holes) => sightsOf(page, { ...recordOf('majority', { holes }), view: 'memory' });
  const one = await from('rrb bbr r b r b r b r');
  const other = await from('rbr brb r b r b r b r');
  expectSameSights(one, other);
});

test('Tip, X-ray, Cutaway, going under and the replay are refused with a reason', async ({ page }) => {
  await openRecord(page, memoryGame(OPENING));
  for (const [name, key] of [
    ['Tip', 't'],
    ['X-ray', 'x'],
    ['Cutaway', 'k'],
  ]) {
    // The words are the same each time, so those of the key before must not count.
    await page
      .locator('.bubble')
      .evaluateAll((bubbles) => bubbles.map((bubble) => bubble.toggleAttribute('hidden', true)));
    await page.keyboard.press(key);
    await expect(page.getByRole('alert')).toHaveText('No peeking: the pegs stay hidden until the end.');
    await expect(button(page, name)).toHaveCount(0);
    await expect(page.getByRole('button', { name: /(red|black|nothing) (underneath|in the middle)/ })).toHaveCount(0);
  }
  await drag(page, 0, -270);
  await expect(page.getByRole('alert')).toContainText('No peeking underneath');
  await fromMenu(page, 'Saved games');
  await expect(button(page, 'Continue')).toBeVisible();
  await expect(button(page, 'Analyse')).toHaveCount(0);
});
