import { buffer as bytesOf } from 'node:stream/consumers';
import { deflateRawSync } from 'node:zlib';
import { button, expectTops, fromMenu, openFile, press, push, savedGames } from '../browser/block.ts';
import { expect, followLink, openPage, openRecord, settled, test } from '../browser/fixtures.ts';
import { blockRecord } from '../rules/foldalatti/games.ts';

const GAME = blockRecord({ mode: 'capture' }, 'b2 a1');
const hashOf = (json) => `#game=${deflateRawSync(JSON.stringify(json)).toString('base64url')}`;
const contentOf = async (saving) => bytesOf(await (await saving).createReadStream());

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

async function backUp(page) {
  await fromMenu(page, 'Saved games');
  const saving = page.waitForEvent('download');
  await button(page, 'Back up everything').click();
  return contentOf(saving);
}

test('a backup brings its settings, names and rules to a browser that has been used, and says what stays', async ({
  page,
}) => {
  await openPage(page);
  await fromMenu(page, 'Settings');
  await page.getByRole('checkbox', { name: /^Large text/ }).check();
  await page.getByRole('radio', { name: 'Fast' }).check();
  await page.keyboard.press('Escape');
  await fromMenu(page, 'Play a new game');
  await page.getByRole('radio', { name: /^Ki nevet/ }).check();
  await page.getByRole('textbox').first().fill('Zoé');
  await page.getByRole('radio', { name: /^Our own rules/ }).check();
  await page.locator('summary', { hasText: 'House rules' }).click();
  await page.getByRole('checkbox', { name: /^Six rolls again/ }).check();
  await page.keyboard.press('Escape');
  const buffer = await backUp(page);

  await page.evaluate(() => localStorage.clear());
  await openPage(page);
  await page.keyboard.press('m');
  await fromMenu(page, 'Settings');
  await page.getByRole('radio', { name: 'Slow' }).check();
  await page.getByRole('radio', { name: 'Normal' }).check();
  await page.keyboard.press('Escape');
  await fromMenu(page, 'Play a new game');
  await page.getByRole('radio', { name: /^Ki nevet/ }).check();
  await page.getByRole('radio', { name: /^Quick/ }).check();
  await press(page, 'Start');
  await openFile(page, buffer);
  await expect(page.getByRole('dialog')).toContainText(
    'The backup is restored. New saved games: 0. Taken from it: settings, names, your own house rules. Kept as chosen on this device: “Animation speed”, “Sound”, Ludo’s rule set and board.',
  );
  await page.keyboard.press('Escape');
  await fromMenu(page, 'Settings');
  await expect(page.getByRole('checkbox', { name: /^Large text/ })).toBeChecked();
  await expect(page.getByRole('checkbox', { name: /^Sound/ })).not.toBeChecked();
  await expect(page.getByRole('radio', { name: 'Normal' })).toBeChecked();
  await page.keyboard.press('Escape');
  await fromMenu(page, 'Play a new game');
  await expect(page.getByRole('textbox').first()).toHaveValue('Zoé');
  await page.getByRole('radio', { name: /^Our own rules/ }).check();
  await page.locator('summary', { hasText: 'House rules' }).click();
  await expect(page.getByRole('checkbox', { name: /^Six rolls again/ })).toBeChecked();
});

test('with the storage full, a backup holds the moves on the table and all else that found no room', async ({
  page,
}) => {
  await openRecord(page, GAME);
  await page.evaluate(() => {
    const stored = localStorage;
    const setItem = () => {
      throw new DOMException('Full', 'QuotaExceededError');
    };
    const get = (_, name) => (name === 'setItem' ? setItem : (stored[name].bind?.(stored) ?? stored[name]));
    window.localStorage = new Proxy({}, { get });
  });
  await push(page, 'c3');
  await page.keyboard.press('m');
  await expect(page.getByRole('alert')).toContainText('not saved');
  const { stored } = JSON.parse(await backUp(page));
  const games = Object.keys(stored).filter((key) => key.startsWith('game.'));
  expect(games.map((key) => JSON.parse(stored[key]).moves)).toEqual([['b2', 'a1', 'c3']]);
  expect(JSON.parse(stored.settings).state.muted).toBe(true);

  // As another tab would, which still finds room.
  page.browser.localStorage.setItem(`foldalatti.${games[0]}`, stored[games[0]].replace('"c3"', '"c1"'));
  await page.keyboard.press('Escape');
  const later = JSON.parse(await backUp(page)).stored;
  expect([games[0], `${games[0]}-copy`].map((key) => JSON.parse(later[key]).moves.at(-1))).toEqual(['c1', 'c3']);
});

test('a file that is nested 20,000 deep gets a message, as a game and as a backup', async ({ page }) => {
  const deep = `${'['.repeat(20_000)}${']'.repeat(20_000)}`;
  await openRecord(page, GAME);
  for (const [text, cause] of [
    [JSON.stringify(GAME).replace('"mode"', `"pegs":${deep},"mode"`), 'pegs'],
    [
      JSON.stringify({ foldalattiBackup: 1, stored: { lessons: `{"version":1,"state":{"done":${deep}}}` } }),
      '1,000 deep',
    ],
  ]) {
    await openFile(page, Buffer.from(text));
    await expect(page.getByRole('alert')).toContainText(cause);
    await page.keyboard.press('Escape');
  }
});
