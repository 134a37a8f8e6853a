import { recordLeadingTo } from '../../src/lessons/ludo/positions.ts';
import { PRESETS } from '../../src/rules/ludo/options.ts';
import { makeLinkHash } from '../../src/rules/record/link.ts';
import { expectAccessible } from './accessible.ts';
import { button, centreOf, clickAt, press, status } from './block.ts';
import { expect, followLink, openPage, openRecord, seedDice, settled, takeAwayWebGl, test } from './fixtures.ts';

const pawnButtons = (page) => page.getByRole('button', { name: /^(Move the pawn|Enter)/ });
const withMoves = (record, ...moves) => ({ ...record, moves: [...record.moves, ...moves] });
const tapOn = async (page, locator) => page.touchscreen.tap(...(await centreOf(locator)));

/** Puts another game on the table, with no reload, and waits for what it says. */
async function goTo(page, record, words) {
  await followLink(page, await makeLinkHash(record));
  await expect(status(page)).toContainText(words);
  await settled(page);
}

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
  await expectAccessible(page);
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
  await tapOn(page, pawnButtons(page));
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
    await tapOn(page, pawnButtons(page));
    await expect(status(page)).toContainText(outcome);
  }
});

test('any yard pawn enters, a landing square plays its own move, and a hint takes the focus', async ({ page }) => {
  const twoOut = recordLeadingTo({ red: [14, 10], blue: [] });
  await openRecord(page, withMoves(twoOut, 'roll:6'));
  await tapOn(page, page.locator('[data-target="pawn"][data-moves="enter"]').last());
  await expect(status(page)).toContainText('Red entered a pawn.');

  await goTo(page, withMoves(twoOut, 'roll:3'), 'Red rolled 3.');
  await tapOn(page, page.locator('[data-target="landing"][data-moves="10+3"]'));
  await expect(status(page)).toContainText('Red moved 3 squares.');
  await page.keyboard.press('p');
  await expect(page.getByRole('dialog')).toContainText(/on square 14,.* on square 15,/);
  await page.keyboard.press('Escape');

  // The pawn in front has the focus, and the one behind can capture.
  await goTo(page, withMoves(recordLeadingTo({ red: [14, 9], blue: [25] }), 'roll:3'), 'Choose a pawn.');
  await pawnButtons(page).first().focus();
  await page.keyboard.press('h');
  await page.keyboard.press('Enter');
  await expect(status(page)).toContainText('Red captured Blue’s pawn.');

  const moves = ['roll:6,6', 'enter', '0+6', 'roll:6,3', 'enter', '6+3', 'roll:1,4'];
  await goTo(page, { ...twoOut, options: { ...twoOut.options, dice: 'split' }, moves }, 'Red rolled 1 and 4.');
  await tapOn(page, pawnButtons(page).first());
  await expect(status(page)).toContainText('How far shall it go?');
  await page.keyboard.press('h');
  await expect(status(page)).toContainText('Hint: move the marked pawn');
  await expect(page.locator('.ludo-move[data-beckons]')).toBeFocused();
  await tapOn(page, page.locator('.ludo-pawn[aria-expanded="false"]'));
  await expect(status(page)).toContainText('Red rolled 1 and 4. How far shall it go?');
  await page.touchscreen.tap(300, 200);
  await expect(status(page)).toContainText('Red rolled 1 and 4. Choose a pawn.');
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
  await tapOn(page, pawnButtons(page));
  await expect(status(page)).toContainText('Roll, then pick the pawn to move it.');
});
