import { button, clickAt, press, status } from '../browser/block.ts';
import { expect, openPage, openRecord, seedDice, settled, test } from '../browser/fixtures.ts';
import { gameBefore, isLastPawn } from '../browser/ludoGames.ts';
import { movablePawns, NAMES, NEW_GAME, pawnButtons, rollIn, TWO } from '../browser/ludoTable.ts';

test('the first turns pass, enter and move by themselves, and undo keeps the roll', async ({ page }) => {
  await seedDice(page, [3, 6, 6]);
  await openRecord(page, { ...NEW_GAME, seats: { yellow: { name: '<b>Zoé</b>' } } });
  await press(page, 'Roll');
  await expect(status(page)).toContainText('Red cannot move. A pawn needs a six to leave the yard.');
  await expect(button(page, 'Roll')).toHaveAccessibleName('Roll <b>Zoé</b>');

  await button(page, 'Roll').click();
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

test('the chooser bars teams without four players, and remembers the family’s own rules', async ({ page }) => {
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
  await page.getByRole('radio', { name: /^Basic game/ }).check();

  await openChooser();
  await page.getByRole('radio', { name: /^Our own rules/ }).check();
  await expect(page.getByRole('radio', { name: /^Bounce/ })).toBeChecked();
  await button(page, 'Start').click();
  await expect(page.locator('.seat')).toHaveCount(4);
});
