import { blockRecord } from '../rules/foldalatti/games.ts';
import { button, currentRecord, fromMenu, press, savedGames } from './block.ts';
import { expect, openRecord, takeAwayWebGl, test } from './fixtures.ts';

const LUDO = { format: 1, game: 'ludo', options: { players: ['red', 'blue'] }, first: 'red', moves: [] };
const expectRole = (page, role) => expect(page.locator('main')).toHaveAttribute('data-role', role);
const back = (page) => page.evaluate(() => history.back());

test.beforeEach(({ page }) => takeAwayWebGl(page));

test('Back closes a dialog, leaves a lesson and a replay, and only then leaves the site', async ({ page }) => {
  await openRecord(page, blockRecord({ mode: 'majority' }, 'a1 b1'));
  await fromMenu(page, 'Rules');
  await button(page, 'Show me: Majority').click();
  await expectRole(page, 'lesson');
  await back(page);
  await expect(button(page, 'Show me: Majority')).toBeFocused();
  await back(page);
  await expect(page.getByRole('dialog')).toBeHidden();
  await fromMenu(page, 'Replay');
  await expectRole(page, 'replay');
  await back(page);
  await expectRole(page, 'game');
  expect((await currentRecord(page)).moves).toEqual(['a1', 'b1']);
  await button(page, 'Menu').click();
  await button(page, 'Close').click();
  await back(page);
  await page.waitForURL('about:blank');
});

test('"Show me" of a folded mode returns to the very spot, and leaves the next Rules page alone', async ({ page }) => {
  await openRecord(page, LUDO);
  await fromMenu(page, 'Play');
  await page.getByRole('dialog').locator('summary').first().click();
  const showMe = button(page, 'Show me: Encircle');
  await showMe.scrollIntoViewIfNeeded();
  const before = await showMe.boundingBox();
  await showMe.click();
  await expectRole(page, 'lesson');
  await button(page, 'Leave').click();
  await expect(showMe).toBeFocused();
  await expect.poll(() => showMe.boundingBox()).toEqual(before);
  await button(page, 'Close').click();
  await fromMenu(page, 'Rules');
  await expect(page.getByRole('radio', { name: /^Ki nevet/ })).toBeChecked();
});

test('a game that is deleted during its replay stays deleted', async ({ page }) => {
  await openRecord(page, blockRecord({ mode: 'capture' }, 'a1 b1'));
  await fromMenu(page, 'Replay');
  await expectRole(page, 'replay');
  await fromMenu(page, 'Saved games');
  await button(page, 'Delete').click();
  await button(page, 'Delete for good').click();
  await button(page, 'Close').click();
  await press(page, 'Leave');
  await expectRole(page, 'free');
  expect(await savedGames(page)).toEqual([]);
});
