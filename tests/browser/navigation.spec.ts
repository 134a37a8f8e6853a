import { puzzlesOf } from '../../src/puzzles/collection.ts';
import { makePuzzleHash } from '../../src/puzzles/link.ts';
import { makeLinkHash } from '../../src/rules/record/link.ts';
import { blockRecord } from '../rules/foldalatti/games.ts';
import { button, currentRecord, fromMenu, press, savedGames, status } from './block.ts';
import { expect, followLink, openPage, openRecord, settled, takeAwayWebGl, test } from './fixtures.ts';

const LUDO = { format: 1, game: 'ludo', options: { players: ['red', 'blue'] }, first: 'red', moves: [] };
const expectRole = (page, role) => expect(page.locator('main')).toHaveAttribute('data-role', role);
const back = (page) => page.evaluate(() => history.back());
const forward = (page) => page.evaluate(() => history.forward());
const expectHash = (page, hash) => expect.poll(() => page.evaluate(() => location.hash)).toBe(hash);

test.beforeEach(({ page }) => takeAwayWebGl(page));

test('Back closes a dialog, leaves a lesson and an analysis, and only then leaves the site', async ({ page }) => {
  await openRecord(page, blockRecord({ mode: 'majority' }, 'a1 b1'));
  await fromMenu(page, 'Rules');
  await button(page.locator('[data-section="majority"]'), 'Lesson').click();
  await expectRole(page, 'lesson');
  await back(page);
  await expect(button(page.locator('[data-section="majority"]'), 'Lesson')).toBeFocused();
  await button(page, 'Contents').click();
  await expect(page.getByRole('dialog')).toBeVisible();
  await back(page);
  await expect(page.getByRole('dialog')).toBeHidden();
  await back(page);
  await expectRole(page, 'game');
  await fromMenu(page, 'Analyse');
  await expectRole(page, 'analysis');
  await back(page);
  await expectRole(page, 'game');
  expect((await currentRecord(page)).moves).toEqual(['a1', 'b1']);
  await button(page, 'Menu').click();
  await press(page, 'Close');
  await page.goBack();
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
  await expectRole(page, 'rules');
  await button(page, 'Leave').click();
  await expect(showMe).toBeFocused();
  await expect.poll(() => showMe.boundingBox()).toEqual(before);
  await button(page, 'Close').click();
  await fromMenu(page, 'Rules');
  await expectHash(page, '#rules/ludo/board');
});

test('a game that is deleted during its analysis stays deleted', async ({ page }) => {
  await openRecord(page, blockRecord({ mode: 'capture' }, 'a1 b1'));
  await fromMenu(page, 'Analyse');
  await expectRole(page, 'analysis');
  await fromMenu(page, 'Saved games');
  await button(page, 'Delete').click();
  await button(page, 'Delete for good').click();
  await button(page, 'Close').click();
  await press(page, 'Leave');
  await expectRole(page, 'free');
  expect(await savedGames(page)).toEqual([]);
});

test('Back returns from a game that was started in Learn or in an analysis, and Forward finds it again', async ({
  page,
}) => {
  await openPage(page, '#learn');
  await page.locator('.path-mode summary').first().click();
  await press(page, 'Forgetful');
  await expectRole(page, 'game');
  await expectHash(page, '');
  await back(page);
  await expect(page.getByRole('dialog', { name: 'Learn' })).toBeVisible();
  await expectRole(page, 'free');
  await forward(page);
  await expectRole(page, 'game');
  await settled(page);

  await followLink(page, await makeLinkHash(blockRecord({ mode: 'majority' }, 'a1 b1 c1')));
  await expect(page.locator('.goal')).toContainText('Majority');
  await fromMenu(page, 'Analyse');
  await page.getByRole('slider').fill('2');
  await settled(page);
  await press(page, 'Play on');
  await expectRole(page, 'game');
  await back(page);
  await expectRole(page, 'analysis');
  await expect(page.getByRole('slider')).toHaveValue('2');
  await back(page);
  await expectRole(page, 'game');
  expect((await currentRecord(page)).moves).toEqual(['a1', 'b1', 'c1']);
});

test('a pasted puzzle is one entry, which a reload keeps, and a broken link is none', async ({ page }) => {
  const hash = await makePuzzleHash({ record: puzzlesOf('capture')[0].record, question: 'Can You?' });
  await openPage(page);
  await followLink(page, hash);
  await expectRole(page, 'puzzle');
  await page.reload();
  await expect(status(page)).toContainText('Can You?');
  await back(page);
  await expectRole(page, 'free');
  await expectHash(page, '');

  await followLink(page, '#game=cut');
  await expect(page.getByRole('alert')).toContainText('could not be opened');
  await settled(page);
  await page.goBack();
  await page.waitForURL('about:blank');
});

test('a section of the rules opens by its address, which then follows the reader', async ({ page }) => {
  await openPage(page, '#rules/ludo/blockade');
  await expect(page.getByRole('heading', { name: /^Blockade/ })).toBeInViewport();
  await page.locator('[data-section="moving"]').evaluate((section) => section.scrollIntoView());
  await expectHash(page, '#rules/ludo/moving');
  await page.reload();
  await expect(page.locator('[data-section="moving"] h3')).toBeInViewport();

  await press(page, 'Leave');
  await expectHash(page, '');
  await page.goBack();
  await page.waitForURL('about:blank');
});
