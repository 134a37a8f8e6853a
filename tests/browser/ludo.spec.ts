import { readFileSync } from 'node:fs';
import { extname, join } from 'node:path';
import { expectAccessible, tabTo } from './accessible.ts';
import { button, clickAt, status } from './block.ts';
import { expectFewDrawCallsThenRest, watchDrawing } from './drawing.ts';
import { expect, openPage, openRecord, seedDice, settled, takeAwayWebGl, test, WIDE } from './fixtures.ts';
import { gameBefore } from './ludoGames.ts';
import { movablePawns, NAMES, NEW_GAME, pawnButtons, rollIn, TWO } from './ludoTable.ts';

test('a click on the tray rolls', WIDE, async ({ page }) => {
  await seedDice(page, [6]);
  await openRecord(page, NEW_GAME);
  await page.locator('.ludo-tray').click();
  await expect(status(page)).toContainText('Red entered a pawn. Entering earns another roll.');
});

test('a game is started, and from a link won, by keyboard alone', async ({ page }) => {
  await takeAwayWebGl(page);
  await openPage(page);
  await tabTo(page, button(page, 'Play'));
  await page.keyboard.press('Enter');
  await tabTo(page, page.getByRole('radio', { name: /^Földalatti/ }));
  await page.keyboard.press('ArrowRight');
  await expect(page.getByRole('radio', { name: /^Basic game/ })).toBeChecked();
  await tabTo(page, button(page, 'Start'));
  await page.keyboard.press('Enter');
  await expect(button(page, 'Roll')).toBeFocused();

  // The last two pawns go home with one die each.
  const game = gameBefore({ players: TWO, dice: 'split' }, ({ pawns, colour, dice }) => {
    const out = pawns[colour].filter((place) => place !== 56);
    return out.length === 2 && out.every((place) => dice.every(({ value }) => place + value >= 56));
  });
  await seedDice(page, game.dice);
  await openRecord(page, game.record);
  await page.keyboard.press('Space');
  await expect(pawnButtons(page).first()).toBeFocused();
  await page.keyboard.press('ArrowRight');
  await expect(pawnButtons(page).last()).toBeFocused();
  await page.keyboard.press('Enter');
  await expect(button(page, 'Move [0-9]').first()).toBeFocused();
  await page.keyboard.press('Escape');
  await expect(pawnButtons(page).first()).toBeFocused();
  await page.keyboard.press('Enter');
  await page.keyboard.press('Enter');
  await expect(status(page)).toContainText(`${NAMES[game.view.toMove]} wins`);
  await expect(button(page, 'Rematch')).toBeFocused();
});

test('nothing of Ludo is in the first load', WIDE, async ({ page }) => {
  const files = [];
  page.on('request', (request) => files.push(request.url().match(/assets\/[^?]+/)?.[0]));
  const isLudo = (file) =>
    file &&
    /ludo-reach|ludo tray|viewBox="-7|"name":"felt"/.test(
      readFileSync(join(process.env.TEST_SITE_FOLDER, file), 'utf8'),
    );
  await openPage(page);
  expect(files.filter(isLudo)).toEqual([]);
  await openRecord(page, NEW_GAME);
  expect(new Set(files.filter(isLudo).map((file) => extname(file)))).toEqual(new Set(['.js', '.css', '.svg', '.glb']));
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 360, height: 640 }, hasTouch: true });

  test('a lone pawn’s moves are offered at once, and one of two split dice captures', WIDE, async ({ page }) => {
    const capturesWithOneDie = (view) =>
      view.moves.filter(({ captures, count }) => captures.length > 0 && view.dice.some(({ value }) => value === count));
    const game = gameBefore(
      { dice: 'split' },
      (view) => view.moves.length === 3 && movablePawns(view) === 1 && capturesWithOneDie(view).length === 1,
    );
    const [{ count, captures }] = capturesWithOneDie(game.view);
    await seedDice(page, game.dice);
    await openRecord(page, game.record);
    await button(page, 'Roll').tap();
    await settled(page);
    await expect(button(page, 'Move [0-9]')).toHaveCount(3);
    for (const move of await button(page, 'Move [0-9]').all()) {
      const { x, width, height } = await move.boundingBox();
      expect(Math.min(width, height)).toBeGreaterThanOrEqual(44);
      expect(x + width).toBeLessThanOrEqual(360);
    }
    await expectAccessible(page);
    await button(page, `Move ${count} captures`).tap();
    await expect(status(page)).toContainText(`captured ${NAMES[captures[0].colour]}’s pawn.`);
  });
});

test('without WebGL the same buttons lie over a flat board', async ({ page }) => {
  await takeAwayWebGl(page);
  await rollIn(page, {
    record: { ...NEW_GAME, moves: ['roll:6', 'enter', 'roll:2', '0+2', 'roll:1', 'pass'] },
    dice: [6],
  });
  await clickAt(page, button(page, 'Move').first());
  await expect(status(page)).toContainText('Red moved 6 squares.');
});

test.describe('with motion', () => {
  test.use({ contextOptions: { reducedMotion: 'no-preference' } });

  test('a reload in mid-throw keeps the roll', WIDE, async ({ page }) => {
    const { record, dice } = gameBefore({ players: TWO }, (view) => movablePawns(view) > 1 && view.dice[0].value === 4);
    await seedDice(page, [...dice, 1]);
    await openRecord(page, record);
    // With no more frames, the die stays in the air.
    await page.evaluate(() => {
      window.requestAnimationFrame = () => 0;
    });
    await page.keyboard.press('r');
    await expect(page.locator('.table')).toHaveAttribute('aria-busy', 'true');
    await expect(status(page)).not.toContainText('rolled');
    await page.reload();
    await expect(status(page)).toContainText('rolled 4. Choose a pawn.');
  });

  test('a capture takes at most 40 draw calls a frame, and then no frame is drawn', WIDE, async ({ page }) => {
    await page.addInitScript(watchDrawing);
    await rollIn(
      page,
      gameBefore({ dice: 'sum', safeSquares: true }, ({ moves }) => moves.length === 1 && moves[0].captures.length > 0),
    );
    await expect(status(page)).toContainText('captured');
    await expectFewDrawCallsThenRest(page);
  });
});
