import { readFileSync } from 'node:fs';
import { blockRecord, OPENING } from '../rules/foldalatti/games.ts';
import { button, currentRecord, expectTops, fromMenu, hole, openFile, push, savedGames, status } from './block.ts';
import { expect, openPage, openRecord, test } from './fixtures.ts';

const GAME = blockRecord({ mode: 'capture' }, 'b2 a1');

test.describe('on the flat board', () => {
  test.use({ flat: true });

  test('a game travels by link and by file, and a name stays text', async ({ page, context }) => {
    await context.grantPermissions(['clipboard-read', 'clipboard-write']);
    const named = { ...GAME, seats: { red: { name: '<b>Zoé</b>' }, black: { name: '{{place}} $t(x) &' } } };
    await openRecord(page, named);
    await expect(status(page)).toContainText('{{place}} $t(x) & pushed at near left. <b>Zoé</b>, pick');
    await fromMenu(page, 'Share', 'Copy a link');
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

  test('two tabs follow each other’s moves, in a game and in free play', async ({ page, context }) => {
    await openRecord(page, blockRecord({ mode: 'capture' }, OPENING));
    const other = await context.newPage();
    await openPage(other);
    await push(other, 'b1');
    await page.bringToFront();
    await expect(hole(page, 'b1')).toHaveAccessibleName(/latest push/);
    await push(page, 'a2');
    await expect(hole(other, 'a2')).toHaveAccessibleName(/latest push/);
    await page.reload();
    await expect(hole(page, 'a2')).toHaveAccessibleName(/latest push/);
    expect((await savedGames(page)).map((text) => JSON.parse(text).moves.slice(-2))).toEqual([['b1', 'a2']]);

    for (const tab of [page, other]) {
      await fromMenu(tab, 'Free play');
      await expectTops(tab, { b1: null });
    }
    await push(other, 'b1');
    await expectTops(page, { b1: 'red' });
    await push(page, 'c3');
    await expect(hole(other, 'c3')).toHaveAccessibleName(/on top/);
    await expectTops(other, { b1: 'red' });
  });
});
