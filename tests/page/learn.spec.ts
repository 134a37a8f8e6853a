import { puzzlesOf } from '../../src/puzzles/collection.ts';
import { makePuzzleHash } from '../../src/puzzles/link.ts';
import { recordOf } from '../../src/puzzles/puzzle.ts';
import { button, expectTops, fromMenu, hole, PLACE_NAMES, press, status } from '../browser/block.ts';
import { expect, followLink, openPage, settled, test } from '../browser/fixtures.ts';
import { blockRecord, OPENING } from '../rules/foldalatti/games.ts';

test.use({ viewport: { width: 390, height: 700 } });

test.beforeEach(({ page }) =>
  page.addInitScript(() => {
    const state = { quality: 'cheap', speed: 2, toured: true };
    if (location.protocol !== 'about:') {
      localStorage.setItem('foldalatti.settings', JSON.stringify({ version: 1, state }));
    }
  }),
);

async function on(page, words, control) {
  await expect(status(page)).toContainText(words);
  await settled(page);
  await control.click();
}

async function copiedHash(page) {
  await button(page, 'Copy a link').click();
  return new URL(await page.locator('.menu-link input').inputValue()).hash;
}

test('a mode is learnt by its lesson and a puzzle, and Learn remembers both', async ({ page }) => {
  await openPage(page);
  await button(page, 'Learn').click();
  const majority = page.locator('.path-mode', { hasText: 'Majority' });
  await majority.locator('summary').click();
  await button(majority, 'Lesson').click();
  await on(page, 'fill all nine holes', button(page, 'Next'));
  await on(page, 'cut open', button(page, 'Next'));
  await on(page, 'More pegs underneath win', hole(page, 'b1'));
  await on(page, 'Who would win a look', button(page, 'Red'));
  await expect(page.getByRole('alert')).toContainText('two are red, and two are black');
  await button(page, 'Nobody').click();
  await on(page, /Black pushed.*Two each/, button(page, 'Next'));
  await on(page, 'red replaces black', hole(page, 'a2'));
  await on(page, 'only a look wins', button(page, 'Look'));
  await on(page, 'Three to one', button(page, 'Leave'));

  const [answer] = puzzlesOf('majority')[2].answers;
  await button(majority, 'Puzzle 3,').click();
  await on(page, 'Red wins in 2 moves', hole(page, 'a3'));
  await expect(status(page)).toContainText('your moves run out');
  await on(page, 'Try another move', button(page, 'Hint'));
  await expect(status(page)).toContainText('Swap an opposing peg');
  await expect(page.getByRole('button', { name: /, lit$/ })).toHaveCount(0);
  await button(page, 'Hint').click();
  await on(page, `Hint: ${PLACE_NAMES[answer]}`, hole(page, answer));
  await on(page, 'finish it in one move', button(page, 'Look'));
  await expect(status(page)).toContainText('Solved, with a hint.');
  await openPage(page);
  await button(page, 'Learn').click();
  await expect(majority.locator('summary')).toContainText('Lesson done. Puzzles solved: 1 of 24.');
});

test('the editor names faults, refuses what is no puzzle, and sends one that is then solved hidden', async ({
  page,
}) => {
  await openPage(page);
  await hole(page, 'c3').click();
  await hole(page, 'c3').click();
  await fromMenu(page, 'Analyse');
  await expect(status(page)).toContainText('Every hole needs a peg, and one has none: near left');
  await button(page, 'Done').click({ force: true });
  await expect(page.getByRole('alert')).toContainText('Every hole needs a peg');
  await openPage(page, '#editor');
  await button(page, 'Set-up').click();
  await page.getByLabel('Way to play').selectOption('patternBoth');
  await button(page.getByRole('dialog'), 'Done').click();
  await expect(status(page)).toContainText('Who wins is not proven');
  await button(page, 'Make a puzzle').click();
  await expect(page.getByRole('dialog')).toContainText('This is no puzzle');
  await button(page, 'Close').click();
  await button(page, 'Set-up').click();
  await page.getByLabel('Way to play').selectOption('capture');
  await page.getByLabel('Black pegs held captive').selectOption('4');
  await button(page.getByRole('dialog'), 'Done').click();
  await button(page, 'centre, bottom: empty').click();
  await button(page, 'centre, bottom: Red').press('Enter');
  await expect(status(page)).toContainText('Red wins in one move');
  await button(page, 'Make a puzzle').click();
  await page.getByLabel('Your question').fill('Where, <b>Zoé</b>?');

  await openPage(page, await copiedHash(page));
  await expect(status(page)).toContainText('Where, <b>Zoé</b>?');
  await page.reload();
  await on(page, 'Where, <b>Zoé</b>?', button(page, 'Hidden'));
  await expect(hole(page, 'b2')).toHaveAccessibleName(/black underneath/);
  await press(page, 'Go on');
  await expect(hole(page, 'b2')).not.toHaveAccessibleName(/underneath/);
  await hole(page, 'b2').click();
  await expect(status(page)).toContainText('Solved!');
  await followLink(
    page,
    await makePuzzleHash({ record: recordOf('capture', { holes: 'r b r b r b r b r' }), question: '' }),
  );
  await expect(page.getByRole('alert')).toContainText('This is no puzzle');
});

test('free play is undone after a reload and travels as a link; a drill asks, and opens the block', async ({
  page,
}) => {
  await openPage(page);
  await expect(button(page, 'Undo')).toHaveCount(0);
  await hole(page, 'a1').click();
  await hole(page, 'c3').click();
  await fromMenu(page, 'Share');
  const hash = await copiedHash(page);
  await openPage(page);
  await press(page, 'Undo');
  await expectTops(page, { a1: 'red', c3: null });
  await followLink(page, hash);
  await expectTops(page, { a1: 'red', c3: 'black' });
  await press(page, 'Bring mine back');
  await expectTops(page, { a1: 'red', c3: null });

  await button(page, 'Learn').click();
  await button(page, 'Memory drills').click();
  await button(page, 'Start').click();
  await expect(hole(page, 'b1')).toHaveAccessibleName(/on top/);
  await expect(button(page, 'Nothing')).toBeVisible();
  await expect(hole(page, 'b1')).not.toHaveAccessibleName(/middle|underneath/);
  await button(page, 'Nothing').click();
  await expect(status(page)).toContainText('Not this time');
  await expect(hole(page, 'b1')).toHaveAccessibleName(/in the middle.*underneath/);
});

test('a win over a computer in an earlier version’s save is counted', async ({ page }) => {
  const won = blockRecord({ mode: 'majority' }, `${OPENING} a1 a1 look`, { seats: { black: { level: 2 } } });
  const margin = { undone: [], spareRolls: [], dealt: 0, holding: false, seed: 7 };
  await openPage(page);
  await page.evaluate(
    (text) => localStorage.setItem('foldalatti.game.old', text),
    JSON.stringify({ ...won, margin, over: true, savedAt: 1 }),
  );
  await fromMenu(page, 'Learn');
  await expect(page.locator('.path-mode', { hasText: 'Majority' })).toContainText('Computers beaten: 2 of 4');
  const shareIn = (mode) => page.locator('.path-mode', { hasText: mode }).locator('.path-ring');
  await expect(shareIn('Majority'), 'half of one part in three').toHaveAttribute('data-share', '0.17');
  await expect(shareIn('Knockout')).toHaveAttribute('data-share', '0.00');
  await expect(page.locator('.path-modes')).not.toContainText(/\d\/\d/);
});
