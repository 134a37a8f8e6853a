import { button, chooseColour, expectTops, hole, press, push, status } from '../browser/block.ts';
import { expect, openPage, test } from '../browser/fixtures.ts';

test.use({ contextOptions: { reducedMotion: 'no-preference' } });

test('the first visit shows the trick: a fourth peg drops the first', async ({ page }) => {
  await openPage(page);
  for (const line of ['push a peg in', 'same hole again', 'once more']) {
    await expect(status(page)).toContainText(line);
    await push(page, 'b2');
  }
  await expect(status(page)).toContainText('Tip the block');
  await press(page, 'Tip');
  await expect(status(page)).toContainText('There it is');
  await push(page, 'b2');
  await expect(button(page, 'Tip')).toHaveAttribute('aria-pressed', 'false');
  await expect(status(page)).toContainText('A red peg fell out.');
  await expect(status(page)).toContainText('That was the oldest peg: a hole holds only three.');
  await press(page, 'Rod');
  await push(page, 'b2');
  await expect(status(page)).toContainText(/The rod pushed out 3 pegs.*You hold the rod/);
  await press(page, 'Rod');
  await expect(status(page)).toContainText('press Play');
  await page.reload();
  await expect(status(page)).toContainText('drag to look around');
});

test('the first visit’s tips speak only of the push that was made last', async ({ page }) => {
  await openPage(page);
  await push(page, 'a1 b2');
  await expect(status(page)).toContainText('same hole again');
  await expect(hole(page, 'b2')).toHaveAccessibleName(/lit$/);
  await push(page, 'b2 c3');
  await expect(status(page)).toContainText('push into the lit one');
  await push(page, 'b2 b2');
  await expect(status(page)).toContainText('That was the oldest peg');
  await push(page, 'a1');
  await expect(status(page)).toContainText('Now take the rod');
  await expect(status(page)).not.toContainText('oldest peg');
});

test('a chosen colour stays, and keys push as on a number pad', async ({ page }) => {
  await openPage(page);
  await chooseColour(page, 'Black');
  await page.keyboard.press('7');
  await page.keyboard.press('3');
  await hole(page, 'b2').focus();
  await page.keyboard.press('ArrowUp');
  await page.keyboard.press('Enter');
  await expectTops(page, { a3: 'black', c1: 'black', b3: 'black', b2: null });
});
