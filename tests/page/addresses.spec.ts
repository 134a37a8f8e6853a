import { makeLinkHash } from '../../src/rules/record/link.ts';
import { button, currentRecord, fromMenu, press, status } from '../browser/block.ts';
import { expect, openPage, openRecord, test } from '../browser/fixtures.ts';
import { blockRecord, OPENING } from '../rules/foldalatti/games.ts';

const hashOf = (page) => new URL(page.url()).hash;
const expectRole = (page, role) => expect(page.locator('main')).toHaveAttribute('data-role', role);
const expectDialog = (page, name) => expect(page.getByRole('dialog', { name })).toBeVisible();
const CAPTURE = blockRecord({ mode: 'capture' }, 'a1 b1', { view: 'open' });

for (const [hash, role, heading, kept = hash] of [
  ['#lesson/block', 'lesson', 'The block'],
  ['#Show/Final-Below).', 'rules', 'Rules', '#rules/foldalatti/final-below'],
  ['#rules', 'rules', 'Rules', '#rules/foldalatti/basics'],
  ['#rules/ludo/no-such-rule', 'rules', 'Rules', '#rules/ludo/board'],
  ['#lesson/ludo40', 'lesson', ''],
  ['#puzzle/top-and-bottom/7', 'puzzle', 'Top and bottom'],
  ['#puzzle/capture', 'puzzle', 'Capture', '#puzzle/capture/1'],
  ['#puzzle/today', 'puzzle', ''],
  ['#drills', 'drill', 'Memory drills'],
  ['#editor', 'editor', 'Analysis'],
]) {
  test(`${hash} opens in a fresh browser, stays through a reload, and is left for the table`, async ({ page }) => {
    await openPage(page, hash);
    await page.reload();
    await expectRole(page, role);
    await expect(page.getByRole('heading', { level: 1 })).toContainText(heading);
    expect(hashOf(page)).toBe(kept);
    await button(page, 'Leave').click();
    await expectRole(page, 'free');
    await expect.poll(() => hashOf(page)).toBe('');
  });
}

test('an address that leads nowhere says so, and leaves the game on the table', async ({ page }) => {
  await openRecord(page, CAPTURE);
  for (const hash of ['#puzzle/capture/25', '#lesson/constructor', '#show/nothing', '#nowhere']) {
    await page.followLink(hash);
    await expect(page.locator('.notice')).toContainText(hash);
    await page.settled();
    await expectRole(page, 'game');
    expect(hashOf(page)).toBe('');
  }
});

test('a reload in a lesson keeps its step, Learn under it and the game under that', async ({ page }) => {
  await openRecord(page, CAPTURE);
  await fromMenu(page, 'Learn');
  await button(page.getByRole('dialog'), 'The block').click();
  await press(page, 'Skip');
  await button(page, 'Menu').click();
  await page.reload();
  await expect(page.locator('.goal')).toContainText('Step 2');
  await page.settled();
  await expect(page.getByRole('dialog')).toHaveCount(0);

  await page.back();
  await expectDialog(page, 'Learn');
  expect(hashOf(page)).toBe('#learn');
  await page.back();
  await expect(page.getByRole('dialog')).toHaveCount(0);
  expect((await currentRecord(page)).moves).toEqual(CAPTURE.moves);
  await page.forward();
  await page.forward();
  await expectRole(page, 'lesson');
});

test('dialogs that were opened and closed leave no entry, and Back closes one that is open', async ({ page }) => {
  await openPage(page);
  for (const name of ['Help', 'Settings', 'Learn']) {
    await fromMenu(page, name);
    await expectDialog(page, name);
    await press(page, 'Close');
  }
  await button(page, 'Play').click();
  await expectDialog(page, 'Play');
  await page.back();
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await page.back();
  expect(page.url()).toBe('about:blank');
});

test('Back passes over a game that has been deleted', async ({ page }) => {
  await openPage(page);
  await page.followLink(await makeLinkHash(CAPTURE));
  await expectRole(page, 'game');
  await fromMenu(page, 'Saved games');
  await button(page, 'Delete').click();
  await button(page, 'Delete for good').click();
  await press(page, 'Close');
  await page.back();
  await expect.poll(() => page.url()).toBe('about:blank');
});

test('a hidden deal and a drill wait behind a dialog, and go on when it closes', async ({ page }) => {
  const deal = `${OPENING} a1 a1 b1`.replaceAll(/\w+/g, 'red:$&');
  const pegsIn = () => page.locator('.hole[aria-label*="on top"]').count();
  async function expectToWait(dialog) {
    await fromMenu(page, dialog);
    await expectDialog(page, dialog);
    const before = await pegsIn();
    await page.pass(60_000);
    expect(await pegsIn()).toBe(before);
    await expect(page.locator('.table')).toHaveAttribute('aria-busy', 'false');
    await button(page, 'Close').click();
    return before;
  }

  await page.goto(
    `./${await makeLinkHash(blockRecord({ mode: 'solitaire', goal: 'same' }, deal, { view: 'memory' }))}`,
  );
  expect(await expectToWait('Help')).toBeLessThan(9);
  await expect(status(page)).toContainText('Push pegs until');

  await page.followLink('#drills');
  await button(page, 'Start').click();
  await expectToWait('Settings');
  await expect(status(page)).toContainText('Watch');
  await expect(button(page, 'Nothing')).toBeVisible();
});

test('a hidden deal waits under the rules too', async ({ page }) => {
  const deal = `${OPENING} a1 a1 b1`.replaceAll(/\w+/g, 'red:$&');
  const record = blockRecord({ mode: 'solitaire', goal: 'same' }, deal, { view: 'memory' });
  await page.goto(`./${await makeLinkHash(record)}`);
  await fromMenu(page, 'Rules');
  await expectRole(page, 'rules');
  await page.pass(60_000);
  await button(page, 'Leave').click();
  await expect(status(page)).toContainText('Watch and remember');
  expect(await page.locator('.hole[aria-label*="on top"]').count()).toBeLessThan(9);
  await expect(status(page)).toContainText('Push pegs until');
});
