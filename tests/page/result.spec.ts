import { recordLeadingTo } from '../../src/lessons/ludo/positions.ts';
import { button, currentRecord, fromMenu, press, push, status } from '../browser/block.ts';
import { expect, openPage, openRecord, test } from '../browser/fixtures.ts';
import { blockRecord, OPENING } from '../rules/foldalatti/games.ts';

/** Red's next push in the near centre wins. */
const almostWon = (more) => blockRecord({ mode: 'capture' }, `${OPENING} ${'b1 '.repeat(11)}`, more);

const MARGIN = { undone: [], spareRolls: [], dealt: 0, holding: false, seed: 7 };

/** Goes on with a game as if it had been played at this device so far. */
async function openOwnGame(page, record, extras = {}) {
  await openPage(page);
  await page.evaluate(
    (text) => {
      localStorage.setItem('foldalatti.game.own', text);
      sessionStorage.setItem('foldalatti.current', 'own');
    },
    JSON.stringify({ ...record, margin: { ...MARGIN, ...extras }, over: false, savedAt: 1 }),
  );
  await openPage(page);
}

async function expectBeaten(page, count) {
  await fromMenu(page, 'Learn');
  await expect(page.locator('.path-mode', { hasText: 'Capture' }).first()).toContainText(
    `Computers beaten: ${count} of 4`,
  );
}

test('a result gives the figures and the running score, and Next level seats a stronger computer', async ({ page }) => {
  await page.addInitScript(() => {
    window.locks = 0;
    const release = async () => Object.assign(window, { locks: window.locks - 1 });
    navigator.wakeLock = { request: async () => Object.assign(window, { locks: window.locks + 1 }) && { release } };
  });
  await openOwnGame(page, almostWon({ seats: { red: { name: 'Zoé' }, black: { level: 1 } } }));
  expect(await page.evaluate(() => locks), 'the screen is kept awake').toBe(1);
  await push(page, 'b1');
  const card = page.getByRole('region', { name: 'Result' });
  await expect(card.getByRole('row', { name: /Zoé/ }).getByRole('cell')).toHaveText(['5', '0', '1']);
  await expect(button(page, 'Tip')).toHaveAttribute('aria-pressed', 'false');
  expect(await page.evaluate(() => locks)).toBe(0);
  await page.reload();
  await expect(card.getByRole('row', { name: /Zoé/ }).getByRole('cell')).toHaveText(['5', '0', '1']);
  await press(page, 'Next level');
  await expect(card).toHaveCount(0);
  expect((await currentRecord(page)).seats).toEqual({ red: { name: 'Zoé' }, black: { level: 2 } });
  await expectBeaten(page, 1);
});

test('a computer that is written into a link is not beaten, also after a reload, and gives no score', async ({
  page,
}) => {
  await openRecord(page, almostWon({ seats: { black: { level: 4 } } }));
  await page.reload();
  await push(page, 'b1');
  const card = page.getByRole('region', { name: 'Result' });
  await expect(card.getByRole('row', { name: /Red/ }).getByRole('cell')).toHaveText(['5', '0']);
  await expectBeaten(page, 0);
  expect(await page.evaluate(() => localStorage.getItem('foldalatti.results'))).toBeNull();
});

test('the kept copy of an online game never hails someone who had resigned', async ({ page }) => {
  const record = recordLeadingTo({ red: [43, 39], green: [5], yellow: [] }, { board: 40, pawns: 2 });
  const moves = [...record.moves, 'roll:3', '39+3'];
  const online = {
    game: 'gone',
    mine: ['green'],
    resigned: ['red'],
    replaced: ['red'],
    borrowed: [],
  };
  await openOwnGame(page, { ...record, moves, seats: { red: { name: 'Anna', level: 2 } } }, { seed: 0, online });
  const card = page.getByRole('region', { name: 'Result' });
  await expect(card.locator('tbody th')).toHaveText(['1.Green', '2.Yellow', '3.Annaresigned']);
  await expect(status(page)).toContainText('Anna resigned. The computer that took over got home first.');
  await expect(page.locator('[data-won], .seat[data-to-move]')).toHaveCount(0);
  await expect(button(page, 'Undo')).toHaveAttribute('aria-disabled', 'true');
  await fromMenu(page, 'Saved games');
  await expect(page.getByRole('listitem')).toContainText('Won by a computer');
});

test('the kept copy of an online game against a computer is scored, as the game itself was', async ({ page }) => {
  const { moves, ...record } = almostWon({ seats: { black: { level: 1 } } });
  const online = { game: 'gone', mine: ['red'], resigned: [], replaced: [], borrowed: [] };
  await openOwnGame(page, { ...record, moves: [...moves, 'b1'] }, { seed: 0, online });
  const row = page.getByRole('region', { name: 'Result' }).getByRole('row', { name: /Red/ });
  await expect(row.getByRole('cell')).toHaveText(['5', '0', '1']);
});

test('a win that repeats an earlier game move for move counts, and its link does not', async ({ page }) => {
  const wins = page.getByRole('region', { name: 'Result' }).getByRole('row', { name: /Red/ }).getByRole('cell').last();
  for (const count of ['1', '2']) {
    await openRecord(page, almostWon());
    await push(page, 'b1');
    await expect(wins).toHaveText(count);
  }
  const record = await currentRecord(page);
  await page.reload();
  await expect(wins).toHaveText('2');
  await page.evaluate(() =>
    Object.keys(localStorage)
      .filter((key) => key.includes('.game.'))
      .map((key) => localStorage.removeItem(key)),
  );
  await openRecord(page, { ...almostWon(), moves: record.moves });
  await expect(wins).toHaveText('2');
});

test('two people who carry their game on from a link keep their score', async ({ page }) => {
  await openRecord(page, almostWon());
  await push(page, 'b1');
  const card = page.getByRole('region', { name: 'Result' });
  await expect(card.getByRole('row', { name: /Red/ }).getByRole('cell')).toHaveText(['5', '0', '1']);
});

test('Play on from a game’s last move beats no computer', async ({ page }) => {
  await openOwnGame(page, almostWon());
  await fromMenu(page, 'Analyse');
  await press(page, 'Play on');
  await expect.poll(() => currentRecord(page)).toMatchObject({ seats: { black: { level: 2 } } });
  await push(page, 'b1');
  await expect(page.getByRole('region', { name: 'Result' })).toBeVisible();
  await expectBeaten(page, 0);
});
