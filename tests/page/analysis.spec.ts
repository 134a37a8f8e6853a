import { recordOf } from '../../src/puzzles/puzzle.ts';
import { button, currentRecord, expectTops, fromMenu, hole, press, push, status } from '../browser/block.ts';
import { expect, openPage, openRecord, settled, test } from '../browser/fixtures.ts';
import { blockRecord, OPENING } from '../rules/foldalatti/games.ts';

const expectRole = (page, role) => expect(page.locator('main')).toHaveAttribute('data-role', role);
const slider = (page) => page.getByRole('slider');
const inDialog = (page, name) => button(page.getByRole('dialog'), name);
const LOST = blockRecord({ mode: 'majority' }, `${OPENING} b1 b1 look`);

async function analyse(page, record) {
  await openRecord(page, record);
  await fromMenu(page, 'Analyse');
  await expectRole(page, 'analysis');
  await settled(page);
}

async function goTo(page, moveCount) {
  await slider(page).fill(`${moveCount}`);
  await settled(page);
}

test('each hole and Look wears its verdict in its name, until the verdicts are hidden', async ({ page }) => {
  await analyse(page, LOST);
  await expect(status(page)).toContainText('a draw from the start');
  await goTo(page, 11);
  await expect(button(page, 'Look')).toHaveAccessibleName(/wins in 1$/);
  await expect(status(page)).toContainText('With best play, Black wins in one move.');
  await goTo(page, 10);
  await expect(hole(page, 'b1')).toHaveAccessibleName(/loses in 1$/);
  await expect(page.getByRole('button', { name: /, (wins in \d+|draw|loses in \d+)$/ })).toHaveCount(9);
  await press(page, 'Verdicts');
  await expect(page.getByRole('button', { name: /(wins in|draw|loses in|lit)/ })).toHaveCount(0);
  await expect(status(page)).not.toContainText('Better');
  await expect(page.locator('.strip path[data-seat]')).toHaveCount(0);
});

test('what is not proven says so, and Solitaire counts the moves left', async ({ page }) => {
  await analyse(page, blockRecord({ mode: 'patternBoth' }, OPENING));
  await expect(page.getByRole('button', { name: /, not proven$/ })).toHaveCount(9);
  await expect(status(page)).toContainText('Who wins is not proven.');
  await expect(status(page)).not.toContainText('draw');
  const { options } = recordOf('solitaire', { holes: 'rb r r r r r r r r' });
  await analyse(page, blockRecord({ ...options, goal: 'b........' }));
  await expect(hole(page, 'a1')).toHaveAccessibleName(/solved in 2$/);
  await expect(hole(page, 'c3')).toHaveAccessibleName(/solved in 3$/);
});

test('a quarter turn has no verdict, and is made for a computer too', async ({ page }) => {
  const record = blockRecord({ mode: 'majority', turning: true }, `${OPENING} a1 left`, {
    seats: { black: { level: 1 } },
  });
  await analyse(page, record);
  await goTo(page, 10);
  await expect(status(page)).toContainText('turn the block left or right');
  await expect(page.locator('.verdict')).toHaveCount(0);
  await press(page, 'Turn right');
  await expect(page.locator('.hole .verdict')).toHaveCount(9);
  await expect(button(page, 'Main line')).toBeVisible();
});

test('a mistake is mended with the verdicts hidden, and the game is played on from there', async ({ page }) => {
  const { start } = recordOf('finalBelow', { holes: 'rbr brb rbb bbr r rbb b r b', lost: [11, 9] }).options;
  await analyse(page, blockRecord({ mode: 'finalBelow', start }, 'c3'));
  await press(page, 'Verdicts');
  await press(page, 'Key move');
  await expect(status(page)).toContainText('Red had the win, and handed it to Black. Try to find a better move.');
  await expect(status(page)).not.toContainText('Better');
  await push(page, 'a3');
  await expect(status(page)).toContainText('That is no better');
  await expectTops(page, { a3: 'red' });
  await press(page, 'Main line');
  await expectTops(page, { a3: 'black' });
  await push(page, 'b1');
  await expect(status(page)).toContainText('Yes, that is better. With best play, Red wins.');
  await press(page, 'Main line');
  await press(page, 'Verdicts');
  await expect(status(page)).toContainText('Better: near centre');
  await button(page, 'Play on').click();
  await expect.poll(() => currentRecord(page)).toMatchObject({ moves: [], seats: { black: { level: 2 } } });
});

test('side lines outlast a reload and a second visit, and leave the game alone', async ({ page }) => {
  await analyse(page, LOST);
  await goTo(page, 9);
  await push(page, 'c3 a2');
  await page.reload();
  await expect(slider(page)).toHaveValue('11');
  await expectTops(page, { c3: 'black', a2: 'red' });
  await press(page, 'Leave');
  expect((await currentRecord(page)).moves).toEqual(LOST.moves);
  await press(page, 'Review');
  await page.locator('.move-list ol .listed-move').first().click();
  await expect(slider(page)).toHaveValue('10');
  await expectTops(page, { c3: 'black' });
});

test('keys step through the game, and along the list', async ({ page }) => {
  await analyse(page, LOST);
  await page.keyboard.press(',');
  await expect(slider(page)).toHaveValue('11');
  await page.locator('.move-list [aria-current]').press('ArrowUp');
  await page.keyboard.press('Enter');
  await expect(slider(page)).toHaveValue('10');
  await page.keyboard.press('.');
  await expect(slider(page)).toHaveValue('11');
});

test('a running hidden game has no analysis, by the menu or by key', async ({ page }) => {
  await openRecord(page, blockRecord({ mode: 'capture' }, OPENING, { view: 'memory' }));
  await page.keyboard.press('a');
  await fromMenu(page);
  await expect(inDialog(page, 'Help')).toBeVisible();
  await expect(inDialog(page, 'Analyse')).toHaveCount(0);
  await expectRole(page, 'game');
});

test('editing keeps and shows every option, and the draft before it stays', async ({ page }) => {
  await openPage(page, '#editor');
  await button(page, 'centre, bottom').click();
  await analyse(page, blockRecord({ mode: 'majority', noRepeat: true, pegs: 23 }, OPENING));
  await press(page, 'Edit');
  await expect(page.locator('.goal')).toContainText('Majority · No repeats · 23 pegs');
  await press(page, 'Done');
  await expect(slider(page)).toHaveValue('9');
  await press(page, 'Edit');
  await press(page, 'Set-up');
  await page.locator('summary', { hasText: '23 pegs · 200 turns' }).click();
  await page.getByLabel('Pegs of each colour').fill('3');
  await expect(page.getByRole('dialog')).toContainText('a whole number from 18 to 30');
  await page.getByLabel('Pegs of each colour').fill('25');
  await inDialog(page, 'Done').click();
  await press(page, 'Drafts');
  await expect(page.locator('.save h3')).toHaveText(['Majority · No repeats · 25 pegs', 'Capture']);
  await press(page, 'Close');
  await press(page, 'Done');
  await expectRole(page, 'analysis');
  await expect(page.locator('.goal')).toContainText('Majority · No repeats · 25 pegs');
  await press(page, 'Leave');
  await expectRole(page, 'game');
});

test('from Learn it opens on an empty block, from which a game can start', async ({ page }) => {
  await openPage(page, '#learn');
  await inDialog(page, 'Analysis').click();
  await expect(status(page)).toContainText(/With best play, Red loses in \d+ moves/);
  await push(page, 'b2');
  await press(page, 'Play on');
  await page.getByRole('radio', { name: 'Fair' }).check();
  await inDialog(page, 'Start').click();
  await expect.poll(() => currentRecord(page)).toMatchObject({ moves: ['b2'], seats: { red: { level: 2 } } });
});

test('an address of the table works in a tab that has never seen it', async ({ page }) => {
  for (const address of ['#analysis', '#analysis/unknown']) {
    await openPage(page, address);
    await expectRole(page, 'analysis');
    await press(page, 'Leave');
    await expectRole(page, 'free');
  }
});

test('Ludo’s analysis gives the chances, and says what the dice did', async ({ page }) => {
  const moves = ['roll:6', 'enter', 'roll:5', '0+5'];
  await analyse(page, { format: 1, game: 'ludo', options: { players: ['red', 'yellow'] }, first: 'red', moves });
  await expect(status(page)).toContainText(/Chances: Red \d+%, Yellow \d+%/);
  await expect(page.locator('.listed-move').first()).toContainText(/dice \+\d+/);
  await press(page, 'Luck$');
  await expect(page.locator('.luck tr', { hasText: 'The dice' })).toContainText(/\+\d+−\d+/);
});
