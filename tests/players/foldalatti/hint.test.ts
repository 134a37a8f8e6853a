import { expect, test } from 'vitest';
import { pick, seeded } from '../../../scripts/ludo/playOut.ts';
import { afterTurn } from '../../../src/players/foldalatti/after.ts';
import { explain } from '../../../src/players/foldalatti/explain.ts';
import { searchBest } from '../../../src/players/foldalatti/search/search.ts';
import { blockThinking } from '../../../src/players/foldalatti/thinking.ts';
import { holesUnderneath, opponentOf } from '../../../src/rules/foldalatti/bores.ts';
import { foldalatti } from '../../../src/rules/foldalatti/game.ts';
import { blockRecord } from '../../rules/foldalatti/games.ts';
import { turnsLeftIn, worthOfMoves } from './exhaustive.ts';
import { atLevel, atRandom, dawdling, OPTION_MIXES, playGame, turnsOf } from './games.ts';

const bestWorth = (state, horizon) => Math.max(...worthOfMoves(state, horizon).values());
const taken = ({ state, next }) => next.lost[opponentOf(state.mover)] - state.lost[opponentOf(state.mover)];
const lookWinsFor = (state, mover) =>
  foldalatti.play({ ...state, mover }, 'look').value?.state.ending?.result === mover;
const canTake = (state, colour) =>
  foldalatti.legal(state).some((move) => afterTurn(state, move).lost[colour] > state.lost[colour]);

/** Claims further ahead than the exhaustive search sees quickly rest on the tests of the tables and the search. */
const winsWithin = ({ next }, turns) => turns > 3 || bestWorth(next, turns) < 0;
const winsIn = (hint) => winsWithin(hint, 2 * hint.count + 1);

/** What each reason's sentence claims, in terms of the rules. */
const CLAIMS = {
  pass: ({ state }) => state.hand[state.mover] === 0,
  only: ({ state }) => foldalatti.legal(state).length === 1,
  winsNow: ({ state, next }) => next.ending?.result === state.mover,
  lookWins: ({ state, move }) => move === 'look' && lookWinsFor(state, state.mover),
  winsNext: (hint) => winsWithin(hint, 1),
  winsIn,
  captiveWinsIn: (hint) => taken(hint) === 1 && winsIn(hint),
  safeWinsIn: (hint) => !canTake(hint.next, hint.state.mover) && winsIn(hint),
  winsCount: (hint) => hint.state.options.mode.startsWith('final') && winsWithin(hint, turnsLeftIn(hint.next)),
  winsByLimit: (hint) => winsWithin(hint, turnsLeftIn(hint.next)),
  takesCaptive: (hint) => hint.state.options.mode === 'capture' && taken(hint) === 1,
  // Only in Knockout does it help to put a peg out of the game.
  knocksOut: (hint) => hint.state.options.mode === 'knockout' && taken(hint) === 1,
  encircles: (hint) => hint.state.options.mode === 'encircle' && taken(hint) === hint.count,
  pegComesBack: ({ state, next }) => next.latest.fallen.colour === state.mover && next.latest.fallen.fate === 'hand',
  keepsSafe: ({ state, next }) =>
    !canTake(next, state.mover) && foldalatti.legal(state).some((move) => canTake(afterTurn(state, move), state.mover)),
  blocks: ({ state, next }) =>
    turnsLeftIn(next) > 0 && lookWinsFor(state, opponentOf(state.mover)) && !lookWinsFor(next, opponentOf(state.mover)),
  threatens: ({ state, next }) => turnsLeftIn(next) > 1 && lookWinsFor(next, state.mover),
  gainsUnderneath: ({ state, next }) =>
    holesUnderneath(next.bores, state.mover).length === holesUnderneath(state.bores, state.mover).length + 1,
  waits: ({ state, move }) => move === 'look' && bestWorth(state, 2) === 0,
  holdsDraw: ({ state, move }) => bestWorth(state, 3) === 0 && worthOfMoves(state, 3).get(move) === 0,
  promising: ({ state }) => bestWorth(state, 1) === 0,
  bestDefence: ({ state, move }) => worthOfMoves(state, 2).get(move) === bestWorth(state, 2),
  bestChance: ({ state }) => turnsLeftIn(state) > 3 || bestWorth(state, 3) < 0,
};

test('whatever a reason says of a move is true, and every reason is given', () => {
  const random = seeded(1);
  const given = new Set(['pass', 'only']);
  const untrue = [];
  for (const options of [...OPTION_MIXES, { mode: 'knockout' }, { mode: 'knockout', noRepeat: true }]) {
    const games = [atLevel(2), atRandom(random), dawdling(random)].map((seat) =>
      playGame(options, seat, dawdling(random)),
    );
    for (const { state, record } of games.flatMap((game) => turnsOf(game).slice(-16))) {
      const assessment = searchBest(state, 2000, null);
      const move = pick(assessment.moves, random);
      const { reason, count } = explain(state, move, assessment);
      given.add(reason);
      if (!CLAIMS[reason]({ state, move, count, next: afterTurn(state, move) })) {
        untrue.push(`${reason} for ${move} after ${JSON.stringify(record)}`);
      }
    }
  }
  expect(untrue).toEqual([]);
  expect([...given].sort()).toEqual(Object.keys(CLAIMS).sort());
});

test.each([
  ['opening', { mode: 'majority' }, 'b2'],
  ['rod', { mode: 'encircle' }, 'b1 a1 a2'],
  ['turning', { mode: 'majority', turning: true }, 'a1 b1 c1 a2 b2 c2 a3 b3 c3 a1'],
])('the hint says "%s" where the choice makes no difference', (reason, options, moves) => {
  expect(blockThinking.hint(blockRecord(options, moves)).reason).toBe(reason);
});

test('a hint has no outcome where nothing is proven', () => {
  expect(blockThinking.hint(blockRecord({ mode: 'patternBoth' }, 'b2'))).not.toHaveProperty('outcome');
});
