import { buffer as bytesOf } from 'node:stream/consumers';
import { deflateRawSync } from 'node:zlib';
import { button, expectTops, fromMenu, press, push, savedGames } from '../browser/block.ts';
import { expect, followLink, openPage, openRecord, settled, test } from '../browser/fixtures.ts';
import { blockRecord } from '../rules/foldalatti/games.ts';

const GAME = blockRecord({ mode: 'capture' }, 'b2 a1');
const hashOf = (json) => `#game=${deflateRawSync(JSON.stringify(json)).toString('base64url')}`;
const contentOf = async (saving) => bytesOf(await (await saving).createReadStream());

async function openFile(page, buffer) {
  await fromMenu(page, 'Saved games');
  await page
    .locator('input[type=file]')
    .first()
    .setInputFiles({ name: 'game.json', mimeType: 'application/json', buffer });
}

test('a reload returns to the game, with undo and redo', async ({ page }) => {
  await openRecord(page, GAME);
  await push(page, 'c3');
  await press(page, 'Undo');
  await page.reload();
  await settled(page);
  await expectTops(page, { b2: 'red', a1: 'black', c3: null });
  await press(page, 'Redo');
  await expectTops(page, { c3: 'red' });
  expect(await savedGames(page)).toHaveLength(1);
});

test('bad input names its cause, and changes neither the table nor the saves', async ({ page }) => {
  await openRecord(page, GAME);
  const before = await savedGames(page);
  for (const [hash, cause] of [
    [hashOf(GAME).slice(0, -12), 'cut short'],
    [hashOf({ ...GAME, moves: ['b2', 'b2'] }), /Move 2 \(“b2”\) is illegal. In the opening/],
    [hashOf({ ...GAME, options: { mode: 'capture', jokers: 2 } }), 'unknown option: “jokers”'],
    [hashOf({ ...GAME, format: 2 }), 'newer format'],
    [hashOf({ ...GAME, moves: Array(20_001).fill('a1') }), '20,000'],
    [hashOf({ ...GAME, padding: ' '.repeat(50e6) }), '1 MB'],
  ]) {
    await followLink(page, hash);
    await expect(page.getByRole('alert')).toContainText(cause);
  }
  await openPage(page, '#game=%%%');
  await expect(page.getByRole('alert')).toContainText('cut short or damaged');
  await openFile(page, Buffer.from('A shopping list'));
  await expect(page.getByRole('alert')).toContainText('not a game record');
  await page.keyboard.press('Escape');
  await expectTops(page, { b2: 'red', a1: 'black' });
  expect(await savedGames(page)).toEqual(before);
});

test('saved games are continued, replayed and deleted, and a damaged one is kept for export', async ({ page }) => {
  await openRecord(page, GAME);
  await page.evaluate(() => localStorage.setItem('foldalatti.game.cut', '{"format":1,"ga'));
  await fromMenu(page, 'Free play');
  await settled(page);
  await fromMenu(page, 'Saved games');
  const saving = page.waitForEvent('download');
  await button(page.getByRole('listitem').filter({ hasText: 'damaged save' }), 'Export').click();
  expect(String(await contentOf(saving))).toBe('{"format":1,"ga');
  await press(page, 'Analyse');
  await expectTops(page, { b2: null });
  await press(page, 'Step');
  await expectTops(page, { b2: 'red', a1: null });
  await page.getByRole('slider').fill('0');
  await page.getByRole('group', { name: 'Tools' }).getByRole('button', { name: 'Replay', exact: true }).click();
  await expect(page.getByRole('slider')).toHaveAttribute('aria-valuetext', /^Move 2 of 2/);
  await fromMenu(page, 'Saved games');
  await press(page, 'Continue');
  await push(page, 'c3');
  await fromMenu(page, 'Saved games');
  await button(page, 'Delete').first().click();
  await button(page, 'Delete for good').click();
  expect(await savedGames(page)).toEqual(['{"format":1,"ga']);
});

test('with storage blocked the game goes on, and says that it is not saved', async ({ page }) => {
  await page.addInitScript(() => {
    for (const shelf of ['localStorage', 'sessionStorage']) {
      Object.defineProperty(window, shelf, {
        get() {
          throw new DOMException('Blocked', 'SecurityError');
        },
      });
    }
  });
  await openRecord(page, GAME);
  await expect(page.getByRole('alert')).toContainText('not saved');
  await push(page, 'c1');
  await expectTops(page, { c1: 'red' });
});

test('a game that is left for free play is resumed in one press', async ({ page }) => {
  await openRecord(page, GAME);
  await fromMenu(page, 'Free play');
  await settled(page);
  await expectTops(page, { b2: null });
  await press(page, 'Resume');
  await expect(button(page, 'Resume')).toHaveCount(0);
  await push(page, 'c3');
  expect((await savedGames(page)).map((text) => JSON.parse(text).moves)).toEqual([['b2', 'a1', 'c3']]);
});

test('one file carries all saves and progress to a browser that has lost them', async ({ page }) => {
  await page.addInitScript(() => {
    const persist = async () => Boolean(Object.assign(window, { askedToKeep: true }));
    Object.assign(navigator.storage ?? {}, { persist });
  });
  await openRecord(page, GAME);
  const progress = JSON.stringify({ version: 1, state: { reached: {}, done: ['learnBlock'] } });
  await page.evaluate((text) => localStorage.setItem('foldalatti.lessons', text), progress);
  const before = await savedGames(page);
  await fromMenu(page, 'Saved games');
  await expect(page.getByRole('dialog')).toContainText('stored in this browser only');
  expect(await page.evaluate(() => window.askedToKeep)).toBe(true);
  const saving = page.waitForEvent('download');
  await button(page, 'Back up everything').click();
  const buffer = await contentOf(saving);

  await page.evaluate(() => localStorage.clear());
  await openPage(page);
  await fromMenu(page, 'Saved games');
  const choose = (content) =>
    page
      .locator('input[type=file]')
      .last()
      .setInputFiles({ name: 'all.json', mimeType: 'application/json', buffer: content });
  await choose(buffer.subarray(0, 60));
  await expect(page.getByRole('alert')).toContainText('Nothing was changed');
  await choose(buffer);
  await expect(button(page, 'Continue')).toBeVisible();
  expect(await savedGames(page)).toEqual(before);
  expect(await page.evaluate(() => localStorage.getItem('foldalatti.lessons'))).toBe(progress);
  await page.keyboard.press('Escape');
  await openFile(page, buffer);
  await expect(page.getByText('New saved games: 0')).toBeVisible();
});
