import { recordLeadingTo } from '../../src/lessons/ludo/positions.ts';
import { PRESETS } from '../../src/rules/ludo/options.ts';
import { button, clickAt, press, status } from '../browser/block.ts';
import { expect, openPage, openRecord, seedDice, settled, takeAwayWebGl, test } from '../browser/fixtures.ts';
import { goTo, pawnButtons, withMoves } from '../browser/ludoTable.ts';

function setSettings(page, state) {
  return page.addInitScript(
    (state) => {
      window.origin === 'null' || localStorage.setItem('foldalatti.settings', JSON.stringify({ version: 1, state }));
    },
    { quality: 'cheap', ...state },
  );
}

test.use({ viewport: { width: 360, height: 640 }, hasTouch: true });

test('Family is chosen with its board, counts three tries, and is played to its end', async ({ page }) => {
  await setSettings(page, { speed: 2 });
  await openPage(page);
  await button(page, 'Play').click();
  await page.getByRole('radio', { name: /^Ki nevet/ }).check();
  await page.getByRole('radio', { name: /^Family/ }).check();
  await expect(page.getByRole('radio', { name: /^40 squares/ })).toBeChecked();
  await page.locator('summary', { hasText: 'House rules' }).click();
  await expect(page.getByRole('radio', { name: /^Exact roll Not on the 40-square board/ })).toBeDisabled();
  await expect(page.getByRole('checkbox', { name: /^Safe squares Not on the 40-square board/ })).toBeDisabled();
  await button(page, 'Start').click();

  await expect(status(page)).toContainText('first try of three');
  await seedDice(page, [2, 3, 4]);
  for (const next of ['second try of three', 'third try of three', 'had no six in three tries']) {
    await press(page, 'Roll');
    await expect(status(page)).toContainText(next);
  }

  await goTo(page, recordLeadingTo({ red: [43, 42, 40, 38], blue: [4] }, PRESETS.family), 'Red rolls next.');
  await seedDice(page, [5, 2, 3]);
  await press(page, 'Roll');
  await expect(status(page)).toContainText('Red cannot move.');
  await press(page, 'Roll');
  await expect(status(page)).toContainText('Blue moved 2 squares.');
  await press(page, 'Roll');
  await expect(status(page)).toContainText('Red wins');
});

test('each duty is named, by the page and by a pawn that it bars, and a head start moves at once', async ({ page }) => {
  await setSettings(page, { forcedMoves: false });
  await takeAwayWebGl(page);
  await openRecord(page, withMoves(recordLeadingTo({ red: [], blue: [] }, { board: 40, headStart: true }), 'roll:3'));
  await expect(page.locator('.ludo-flat image')).toHaveAttribute('href', /familyBoard/);
  await pawnButtons(page).tap({ force: true });
  await expect(status(page)).toContainText('Red moved 3 squares.');

  for (const [rules, placing, moves, duty, outcome] of [
    [{ mustEnter: true }, { red: [4], blue: [] }, ['roll:6'], 'A pawn must enter', 'Red entered a pawn.'],
    [
      { clearStart: true },
      { red: [4], blue: [] },
      ['roll:6', 'enter', 'roll:2'],
      'must move off it',
      'Red moved 2 squares.',
    ],
    [
      { mustCapture: true },
      { red: [9, 4], blue: [25] },
      ['roll:3'],
      'A capture must be made',
      'Red captured Blue’s pawn.',
    ],
  ]) {
    await goTo(page, withMoves(recordLeadingTo(placing, rules), ...moves), duty);
    await expect(pawnButtons(page)).toHaveCount(1);
    await clickAt(page, button(page, 'The pawn on square 5 cannot move'));
    await expect(page.getByRole('alert')).toContainText(duty);
    await pawnButtons(page).tap({ force: true });
    await expect(status(page)).toContainText(outcome);
  }
});

test('the lesson is played on the 40-square board too', async ({ page }) => {
  await openPage(page);
  await button(page, 'Learn').click();
  await page.getByRole('button', { name: /on 40 squares/ }).click();
  await expect(status(page)).toContainText('three tries at a six');
  await settled(page);
  await press(page, 'Roll');
  await expect(status(page)).toContainText('A six!');
  await settled(page);
  await pawnButtons(page).tap({ force: true });
  await expect(status(page)).toContainText('Roll, then pick the pawn to move it.');
});
