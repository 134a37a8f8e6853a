import { readFileSync } from 'node:fs';
import { deflateRawSync } from 'node:zlib';
import { blockRecord, OPENING } from '../rules/foldalatti/games.ts';
import { button, currentRecord, expectTops, fromMenu, hole, press, push, savedGames, status } from './block.ts';
import { expect, followLink, openPage, openRecord, settled, test } from './fixtures.ts';

const GAME = blockRecord({ mode: 'capture' }, 'b2 a1');
const hashOf = (json) => `#game=${deflateRawSync(JSON.stringify(json)).toString('base64url')}`;

async function openFile(page, buffer) {
  await button(page, 'Menu').click();
  await page.locator('input[type=file]').setInputFiles({ name: 'game.json', mimeType: 'application/json', buffer });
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

test.describe('on the flat board', () => {
  test.use({ flat: true });

  test('a game travels by link and by file, and a name stays text', async ({ page, context }) => {
    await context.grantPermissions(['clipboard-read', 'clipboard-write']);
    const named = { ...GAME, seats: { red: { name: '<b>Zoé</b>' }, black: { name: '{{place}} $t(x) &' } } };
    await openRecord(page, named);
    await expect(status(page)).toContainText('{{place}} $t(x) & pushed at near left. <b>Zoé</b>, pick');
    await fromMenu(page, 'Copy a link');
    await expect(page.getByText('The link is copied')).toBeVisible();
    const link = await page.evaluate(() => navigator.clipboard.readText());
    const saving = page.waitForEvent('download');
    await button(page, 'Save as a file').click();
    expect(JSON.parse(readFileSync(await (await saving).path(), 'utf8'))).toEqual(named);
    await openPage(page, new URL(link).hash);
    expect(await currentRecord(page)).toMatchObject(named);
    expect(await savedGames(page), 'a link to a game that is saved already adds no save').toHaveLength(1);
  });

  test('a file opens as Notepad saves it, and by drag and drop', async ({ page }) => {
    await openPage(page);
    const untidy = JSON.stringify({ ...GAME, moves: [' B2 ', 'A1'] }, null, 2).replaceAll('\n', '\r\n');
    await openFile(page, Buffer.from(`\uFEFF${untidy}`, 'utf16le'));
    await expectTops(page, { b2: 'red', a1: 'black' });
    const dataTransfer = await page.evaluateHandle(
      (text) => {
        const transfer = new DataTransfer();
        transfer.items.add(new File([text], 'game.json'));
        return transfer;
      },
      JSON.stringify({ ...GAME, moves: ['c3'] }),
    );
    await page.dispatchEvent('main', 'drop', { dataTransfer });
    await expectTops(page, { b2: null, c3: 'red' });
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
    await press(page, 'Free play');
    await fromMenu(page, 'Saved games');
    const saving = page.waitForEvent('download');
    await button(page.getByRole('listitem').filter({ hasText: 'damaged save' }), 'Export').click();
    expect(readFileSync(await (await saving).path(), 'utf8')).toBe('{"format":1,"ga');
    await press(page, 'Replay');
    await expectTops(page, { b2: null });
    await press(page, 'Step');
    await expectTops(page, { b2: 'red', a1: null });
    await page.getByRole('slider').fill('0');
    await page.getByRole('group', { name: 'Tools' }).getByRole('button', { name: 'Play', exact: true }).click();
    await expect(status(page)).toContainText('Move 2 of 2');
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

  test('two tabs never overwrite each other’s games', async ({ page, context }) => {
    await openRecord(page, blockRecord({ mode: 'capture' }, OPENING));
    const other = await context.newPage();
    await openPage(other);
    await push(other, 'b1');
    await page.bringToFront();
    await push(page, 'a2');
    await page.reload();
    await expect(hole(page, 'a2')).toHaveAccessibleName(/latest push/);
    expect((await savedGames(page)).map((text) => JSON.parse(text).moves.at(-1)).sort()).toEqual(['a2', 'b1']);
  });

  test('a game that is left for free play is resumed in one press', async ({ page }) => {
    await openRecord(page, GAME);
    await press(page, 'Free play');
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
    const buffer = readFileSync(await (await saving).path());

    await page.evaluate(() => localStorage.clear());
    await openPage(page);
    await fromMenu(page, 'Saved games');
    const choose = (content) =>
      page
        .locator('input[type=file]')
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
});
