import { button, expectTops, fromMenu, press } from '../browser/block.ts';
import { expect, openPage, openRecord, test } from '../browser/fixtures.ts';
import { NEW_GAME } from '../browser/ludoTable.ts';
import { blockRecord, OPENING } from '../rules/foldalatti/games.ts';

const CAPTURE = blockRecord({ mode: 'capture' }, OPENING);
const SOLITAIRE = blockRecord(
  { mode: 'solitaire', goal: 'same' },
  `${OPENING} a1 a1 b1 c1`.replaceAll(/\w+/g, 'red:$&'),
);
const ALL = ['Play', 'Free play', 'Learn', 'Rules', 'Analyse', 'Share', 'Saved games', 'Settings', 'Help'];
const without = (name) => ALL.filter((other) => other !== name);

async function expectEntries(page, names) {
  const entries = page.locator('.dialog-body :is(button, input, select, a)');
  await expect(entries).toHaveCount(names.length);
  for (const [index, name] of names.entries()) {
    await expect(entries.nth(index)).toHaveAccessibleName(new RegExp(`^${name}`));
  }
}

for (const [name, open, expected] of [
  ['free play', openPage, without('Free play')],
  ['a game', (page) => openRecord(page, CAPTURE), ALL],
  ['a hidden game', (page) => openRecord(page, { ...CAPTURE, view: 'memory' }), without('Analyse')],
  ['Solitaire', (page) => openRecord(page, SOLITAIRE), ALL],
  ['Ludo', (page) => openRecord(page, NEW_GAME), ALL],
  ['a lesson', (page) => openPage(page, '#lesson/capture'), without('Share')],
]) {
  test(`the menu has nine entries at most in ${name}`, async ({ page }) => {
    await open(page);
    await fromMenu(page);
    await expectEntries(page, expected);
  });
}

test('a group takes the menu’s place in the history, so Back returns to the table', async ({ page }) => {
  await openRecord(page, CAPTURE);
  await fromMenu(page, 'Help');
  await expectEntries(page, ['The position in']);
  await page.back();
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await fromMenu(page, 'Share');
  await expectEntries(page, ['Copy a link', 'Save as a file', 'Continue online']);
  await press(page, 'Close');
  await fromMenu(page, 'Analyse');
  await expect(page.locator('main')).toHaveAttribute('data-role', 'analysis');
  await page.back();
  await expect(page.locator('main')).toHaveAttribute('data-role', 'game');
  await expect(page.getByRole('dialog')).toHaveCount(0);
});

test('a hidden game has its position in words under Help', async ({ page }) => {
  await openRecord(page, { ...CAPTURE, view: 'memory' });
  await fromMenu(page, 'Help', 'The position in words');
  await expect(page.getByRole('dialog', { name: 'The position in words' })).toBeVisible();
});

test('a game for one is started again from Play', async ({ page }) => {
  await openRecord(page, SOLITAIRE);
  await expect(page.locator('.scores')).toContainText('1 move');
  await fromMenu(page, 'Play', 'Start this one again');
  await expect(page.locator('.scores')).toContainText('0 moves');
});

test('a game has no button for free play, and the menu’s leaves a way back', async ({ page }) => {
  await openRecord(page, CAPTURE);
  await expect(button(page, 'Free play')).toHaveCount(0);
  await fromMenu(page, 'Free play');
  await expectTops(page, { a1: null });
  await page.back();
  await expectTops(page, { a1: 'red' });
});
