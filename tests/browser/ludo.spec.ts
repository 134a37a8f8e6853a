import { readFileSync } from 'node:fs';
import { extname, join } from 'node:path';
import { expectAccessible, tabTo } from './accessible.ts';
import { button, clickAt, press, status } from './block.ts';
import { expectFewDrawCallsThenRest, watchDrawing } from './drawing.ts';
import { expect, openPage, openRecord, seedDice, settled, takeAwayWebGl, test } from './fixtures.ts';
import { gameBefore, isLastPawn } from './ludoGames.ts';

const TWO = ['red', 'yellow'];
const NEW_GAME = { format: 1, game: 'ludo', options: { players: TWO }, first: 'red', moves: [] };
const NAMES = { red: 'Red', green: 'Green', yellow: 'Yellow', blue: 'Blue' };

const pawnButtons = (page) => page.getByRole('button', { name: /^(Move the pawn|Enter)/ });
const movablePawns = (view) => new Set(view.moves.map(({ pawn }) => pawn)).size;

/** Opens the game just before its roll, and rolls. */
async function rollIn(page, { record, dice }) {
  await seedDice(page, dice);
  await openRecord(page, record);
  await press(page, 'Roll');
}

test('the first turns pass, enter and move by themselves, and undo keeps the roll', async ({ page }) => {
  await seedDice(page, [3, 6, 6]);
  await openRecord(page, { ...NEW_GAME, seats: { yellow: { name: '<b>Zoé</b>' } } });
  await press(page, 'Roll');
  await expect(status(page)).toContainText('Red cannot move. A pawn needs a six to leave the yard.');
  await expect(button(page, 'Roll')).toHaveAccessibleName('Roll <b>Zoé</b>');

  await page.locator('.ludo-tray').click();
  await expect(status(page)).toContainText('<b>Zoé</b> entered a pawn. Entering earns another roll.');
  await settled(page);
  await page.keyboard.press('r');
  await expect(status(page)).toContainText('<b>Zoé</b> moved 6 squares.');

  await button(page, 'Undo').click();
  await settled(page);
  await seedDice(page, [1]);
  await press(page, 'Roll');
  await expect(status(page)).toContainText('<b>Zoé</b> moved 6 squares.');
});

test('with forced moves off, a player who could only enter may pass', async ({ page }) => {
  await takeAwayWebGl(page);
  await page.addInitScript(() => {
    const state = { quality: 'cheap', forcedMoves: false };
    window.origin === 'null' || localStorage.setItem('foldalatti.settings', JSON.stringify({ version: 1, state }));
  });
  await rollIn(page, { record: NEW_GAME, dice: [6] });
  await expect(pawnButtons(page)).toHaveCount(1);
  await button(page, 'Pass').click();
  await expect(status(page)).toContainText('Red passed.');
});

test('a blockade stops a pawn, which says why, and a hint points at one that can move', async ({ page }) => {
  const game = gameBefore(
    { players: TWO, ownSquare: 'blockade' },
    (view) => movablePawns(view) > 1 && view.stuck.filter(({ rule }) => rule === 'blockade').length === 1,
  );
  await rollIn(page, game);
  await expect(pawnButtons(page)).toHaveCount(movablePawns(game.view));
  await clickAt(page, button(page, 'The pawn.* cannot move. A blockade'));
  await expect(page.getByRole('alert')).toHaveText('A blockade of two pawns is in the way.');
  await expect(status(page)).toContainText('Choose a pawn.');

  await button(page, 'Hint').click();
  await expect(status(page)).toContainText(/Hint: (move|enter) .* This move/);
  await expect(page.locator('.ludo-pointing')).toBeVisible();
});

test('too high a roll bounces back from the house', async ({ page }) => {
  const game = gameBefore(
    { players: TWO, finish: 'bounce' },
    ({ moves }) => moves.length === 1 && moves[0].kind === 'bounce',
  );
  await rollIn(page, game);
  await expect(status(page)).toContainText(`${NAMES[game.view.toMove]} bounced back from the house.`);
  await page.keyboard.press('p');
  await expect(page.getByRole('dialog')).toContainText(
    `A pawn is on step ${game.view.moves[0].to - 50} of the garden path.`,
  );
});

test('an overshoot under the exact rule leaves no move, and the pass is explained', async ({ page }) => {
  await takeAwayWebGl(page);
  const game = gameBefore(
    { players: TWO, finish: 'exact' },
    ({ moves, stuck }) => moves.length === 0 && stuck.some(({ rule }) => rule === 'overshoot'),
  );
  await rollIn(page, game);
  await expect(status(page)).toContainText(
    `${NAMES[game.view.toMove]} cannot move. A pawn needs the exact number to reach the house.`,
  );
});

test('a team wins when a player brings the partner’s last pawn home, and a rematch follows', async ({ page }) => {
  const game = gameBefore(
    { teams: true },
    (view) => view.colour !== view.toMove && view.moves.some((move) => isLastPawn(view, move)),
  );
  await rollIn(page, game);
  const team = TWO.includes(game.view.toMove) ? 'Red and Yellow' : 'Green and Blue';
  await expect(status(page)).toContainText(`${team} win`);
  await button(page, 'Rematch').click();
  await expect(status(page)).toContainText('Green starts.');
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

test('the chooser bars teams without four players, and remembers the family’s own rules', async ({ page }) => {
  await takeAwayWebGl(page);
  const openChooser = async () => {
    await openPage(page);
    await button(page, 'Play').click();
    await page.getByRole('radio', { name: /^Ki nevet/ }).check();
    await page.locator('summary', { hasText: 'House rules' }).click();
  };
  await openChooser();
  await page.getByRole('radio', { name: /^Bounce/ }).check();
  await page.getByRole('checkbox', { name: /^Teams/ }).check();
  await expect(page.getByRole('checkbox', { name: /^Play on/ })).toBeDisabled();
  await expect(page.getByRole('alert')).toHaveText('Teams need all four seats filled.');
  await expect(button(page, 'Start')).toBeDisabled();
  await expectAccessible(page);
  await page.getByRole('radio', { name: /^Basic game/ }).check();

  await openChooser();
  await page.getByRole('radio', { name: /^Our own rules/ }).check();
  await expect(page.getByRole('radio', { name: /^Bounce/ })).toBeChecked();
  await button(page, 'Start').click();
  await expect(page.locator('.seat')).toHaveCount(4);
});

test('nothing of Ludo is in the first load', async ({ page }) => {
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

  test('a lone pawn’s moves are offered at once, and one of two split dice captures', async ({ page }) => {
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

  test('a reload in mid-throw keeps the roll', async ({ page }) => {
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

  test('a capture takes at most 40 draw calls a frame, and then no frame is drawn', async ({ page }) => {
    await page.addInitScript(watchDrawing);
    await rollIn(
      page,
      gameBefore({ dice: 'sum', safeSquares: true }, ({ moves }) => moves.length === 1 && moves[0].captures.length > 0),
    );
    await expect(status(page)).toContainText('captured');
    await expectFewDrawCallsThenRest(page);
  });
});
