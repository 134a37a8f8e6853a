import { foldalatti } from '../../src/rules/foldalatti/game.ts';
import { placeOf } from '../../src/rules/foldalatti/holes.ts';
import { MODE_NAMES } from '../../src/rules/foldalatti/modes.ts';
import { button, chooseColour, clickAt, currentRecord, hole, player, press, push, status } from '../browser/block.ts';
import { expect, openPage, openRecord, test } from '../browser/fixtures.ts';
import { blockRecord, OPENING, playedGame } from '../rules/foldalatti/games.ts';

const TOOLS = { look: 'Look', rod: 'Rod', left: 'Turn left', right: 'Turn right' };

/** The first of a fixed series of games that somebody wins by the mode's own rule. */
function wonGame(options) {
  for (let seed = 1; ; seed += 1) {
    let pick = seed;
    const picks = Array.from({ length: 300 }, () => {
      pick = (pick * 48271) % 2147483647;
      return pick;
    });
    const game = playedGame(options, picks);
    const { ending } = game.states.at(-1);
    if (ending && ending.result !== 'draw' && !['turnLimit', 'passes'].includes(ending.reason)) {
      return { ...game, ending };
    }
  }
}

async function playFrom(page, { record, states }, start) {
  for (const [index, move] of [...record.moves.entries()].slice(start)) {
    const [name, colour] = move.split(':').reverse();
    if (colour) {
      await chooseColour(page, colour === 'red' ? 'Red' : 'Black');
    }
    if (TOOLS[move]) {
      await press(page, TOOLS[move]);
    } else if (move !== 'pass') {
      await push(page, placeOf(name, states[index].facing));
    }
    if (move === 'look' && foldalatti.toMove(states[index + 1])) {
      await press(page, 'Go on');
    }
  }
}

const LAST_MOVES = [
  ...MODE_NAMES.map((mode) => [mode, { mode, ...(mode === 'solitaire' && { goal: 'r.b......' }) }, 3]),
  ['both variations', { mode: 'capture', noRepeat: true, turning: true }, 7],
];

for (const [name, options, count] of LAST_MOVES) {
  test(`${name} reaches its ending`, async ({ page }) => {
    const game = wonGame(options);
    const { record, ending } = game;
    // A hidden Solitaire would first be played through to whoever opens it.
    const view = name === 'solitaire' ? 'open' : 'memory';
    await openRecord(page, { ...record, view, moves: record.moves.slice(0, -count) });
    await playFrom(page, game, record.moves.length - count);
    expect((await currentRecord(page)).moves).toEqual(record.moves);
    await expect(status(page)).toContainText(
      ending.result === 'solved' ? 'Solved' : new RegExp(`${ending.result} wins`, 'i'),
    );
    await expect(button(page, 'Cutaway')).toHaveAttribute('aria-pressed', String(name !== 'encircle'));
  });
}

test('Hidden Capture for two is started and played to its end; the rod clears it for a rematch', async ({ page }) => {
  await openPage(page);
  await button(page, 'Play').click();
  await player(page, 'Black', 'A person').check();
  await page.getByRole('radio', { name: /^Hidden/ }).check();
  await press(page, 'Start');
  const { first, view } = await currentRecord(page);
  const [winner, second] = first === 'red' ? ['Red', 'black'] : ['Black', 'red'];
  expect(view).toBe('memory');
  // In one hole, with turns alternating, every fallen peg is the opponent's.
  await push(page, `${OPENING} ${'b1 '.repeat(12).trim()}`);
  await expect(status(page)).toContainText(`${winner} wins, with 5 captives`);
  await press(page, 'Rematch');
  await press(page, 'Rod');
  await expect(status(page)).toContainText('9 to fill');
  expect(await currentRecord(page)).toMatchObject({ first: second, moves: [] });
});

test('a barred hole says why, and the last turns are counted down', async ({ page }) => {
  const options = { mode: 'majority', noRepeat: true, turnLimit: 60 };
  await openRecord(page, blockRecord(options, `${OPENING} ${'look '.repeat(31)}`, { view: 'memory' }));
  await expect(page.getByText('20 turns left')).toBeVisible();
  await expect(hole(page, 'c3')).toBeDisabled();
  await clickAt(page, hole(page, 'c3'));
  await expect(page.getByRole('alert')).toContainText('No repeats');
});

test('Solitaire is dealt peg by peg, with a card and a par', async ({ page }) => {
  await openPage(page);
  await button(page, 'Play').click();
  await page.getByRole('radio', { name: /^Solitaire/ }).check();
  await button(page, 'Start').click();
  await expect(status(page)).toContainText('Watch and remember');
  await expect(page.getByText(/0 moves · par \d+/)).toBeVisible();
  await expect(page.getByRole('img', { name: /Red: .*Black: / })).toBeVisible();
  await page.reload();
  await button(page, 'Menu').click();
  await button(page, 'Play a new game').click();
  await expect(page.getByRole('radio', { name: /^Solitaire/ }), 'the last choice is remembered').toBeChecked();
});

test('a pattern of one’s own is checked, warned about and played', async ({ page }) => {
  await openPage(page);
  await button(page, 'Play').click();
  await button(page, 'Six more').click();
  await page.getByRole('radio', { name: /^Double row/ }).check();
  await page.getByRole('radio', { name: 'Horseshoe' }).check();
  await expect(page.getByText('nearly always ends in a draw')).toBeVisible();
  await page.getByRole('radio', { name: 'My own' }).check();
  await button(page, 'In the shape: centre').click();
  await button(page, 'In the shape: near left').click();
  await button(page, 'Start').click();
  await expect(page.getByRole('alert')).toContainText('at least two holes');
  await button(page, 'Not in the shape: far left').click();
  await press(page, 'Start');
  expect((await currentRecord(page)).options).toEqual({ mode: 'patternBoth', pattern: [['b1', 'a3']] });
});
