import { button, currentRecord, expectTops, hole, press, push, status } from '../browser/block.ts';
import { expect, openPage, settled, test } from '../browser/fixtures.ts';

async function openLesson(page, name) {
  await button(page, 'Learn').click();
  await button(page.getByRole('dialog'), name).click();
}

async function expectStep(page, words) {
  await expect(status(page)).toContainText(words);
  await settled(page);
}

test('the first lesson is played by mouse, mistakes and all, and leads to an easy game', async ({ page }) => {
  await openPage(page);
  await openLesson(page, 'The block');
  await expectStep(page, 'Push a peg into the lit hole');
  await push(page, 'a3');
  await expect(page.getByRole('alert')).toContainText('Use the lit hole');
  await expectTops(page, { a3: null });
  await push(page, 'b1');
  await expectStep(page, 'Push two more');
  await push(page, 'b1 b1');
  await expectStep(page, 'press Tip');
  await press(page, 'Tip');
  await expectStep(page, 'There is your first peg');
  await expect(hole(page, 'b1')).toHaveAccessibleName(/red underneath/);
  await push(page, 'b1');
  await expectStep(page, 'The oldest peg fell out');
  await press(page, 'Rod');
  await push(page, 'b1');
  await expectStep(page, 'Now the wood is solid');
  await push(page, 'b1 b1 b1');
  await expectStep(page, 'Which colour');
  await expect(hole(page, 'b1')).not.toHaveAccessibleName(/black/);
  await press(page, 'Red');
  await expect(page.getByRole('alert')).toContainText('the oldest peg falls first');
  await press(page, 'Black');
  await expectStep(page, 'first in, first out');
  await press(page, 'Play this now');
  await expect
    .poll(() => currentRecord(page))
    .toMatchObject({ options: { mode: 'capture' }, seats: { black: { level: 1 } } });
});

test('Learn says what best play gives, and a strategy lesson names a broken rule and leads to Fair', async ({
  page,
}) => {
  await openPage(page);
  await press(page, 'Learn');
  await page.getByText('Who wins with best play?').click();
  await expect(page.locator('.best-play')).toContainText(/Capture, [\w, ]+The second player wins/);
  await press(page, 'Winning Capture');
  await expectStep(page, 'First rule');
  await push(page, 'b2');
  await expectStep(page, 'Second rule');
  await push(page, 'c1');
  await expect(page.getByRole('alert')).toContainText('the third peg');
  await push(page, 'b1');
  await expectStep(page, 'Third rule');
  await push(page, 'c2');
  await expectStep(page, 'all three rules');
  await push(page, 'a2');
  await expectStep(page, 'You win!');
  await press(page, 'Play this now');
  await expect
    .poll(() => currentRecord(page))
    .toMatchObject({ options: { mode: 'capture' }, seats: { black: { level: 2 } } });
});

test('a lesson is skipped through and gone back in, and its progress outlives a reload', async ({ page }) => {
  await openPage(page);
  await openLesson(page, 'Ki nevet a végén. Ludo');
  await expectStep(page, 'a pawn needs a six');
  await press(page, 'Roll');
  await expectStep(page, 'A six!');
  await press(page, 'Enter');
  await expectStep(page, 'Entering earns another roll');
  await press(page, 'Skip');
  await expectStep(page, 'the pawn that lands on blue');
  await press(page, 'Back');
  await expectStep(page, 'Entering earns another roll');
  await openPage(page);
  await openLesson(page, 'Ki nevet.*Continue at step 3');
  await expectStep(page, 'Entering earns another roll');
});
