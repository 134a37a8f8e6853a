import { describe, expect, test } from 'vitest';
import { pick, seeded } from '../../../scripts/ludo/playOut.ts';
import { afterTurn } from '../../../src/players/foldalatti/after.ts';
import { hintFor } from '../../../src/players/foldalatti/hint.ts';
import { isForced, lastTurnOf, outcomeOf, scoreOfFinished } from '../../../src/players/foldalatti/score.ts';
import { assess } from '../../../src/players/foldalatti/strongest.ts';
import { prepareTable, tableFor } from '../../../src/players/foldalatti/tables/tableFor.ts';
import { blockThinking } from '../../../src/players/foldalatti/thinking.ts';
import { foldalatti } from '../../../src/rules/foldalatti/game.ts';
import { byHole } from '../../../src/rules/foldalatti/holes.ts';
import { blockRecord, OPENING, stateAfter } from '../../rules/foldalatti/games.ts';
import { everyNth, sampled } from '../../sample.ts';
import { outcomeOfWorth, turnsLeftIn, worthOfMoves } from './exhaustive.ts';
import { atLevel, atRandom, cutTo, dawdling, playGame, turnsOf } from './games.ts';

const NODES = 200_000;
const HORIZON = 5;
const PERFECT = atLevel(4);

/** Perfect's score and moves are those of the exhaustive search, as far as that sees. */
function expectAgreement(state, horizon) {
  const worths = worthOfMoves(state, horizon);
  const best = Math.max(...worths.values());
  const { moves, score, proven } = assess(state, NODES);
  const isInSight = isForced(score) && lastTurnOf(score) <= state.turns + horizon;
  expect(isInSight ? score : 0).toBe(best);
  expect(new Set(moves.map((move) => worths.get(move)))).toEqual(new Set([best]));
  if (turnsLeftIn(state) <= horizon) {
    expect([proven, hintFor(state).outcome]).toEqual([true, outcomeOfWorth(best)]);
  }
}

function scoreAfter(state, move) {
  const next = afterTurn(state, move);
  return next.ending ? scoreOfFinished(next, state.mover) : 0 - assess(next, NODES).score;
}

/** Set out by chance and not played to, as games seldom run a hand dry. */
function withShortHand(options, random) {
  const opened = stateAfter(options, OPENING);
  const mostLost = { capture: 4, knockout: 6 }[options.mode] ?? 0;
  const least = options.mode === 'knockout' ? 1 : 0;
  for (;;) {
    const peg = () => (random() < 0.6 ? 'red' : 'black');
    const bores = byHole(() => Array.from({ length: pick([2, 3, 3, 3], random) }, peg));
    const lost = { red: Math.floor(random() * (mostLost + 1)), black: Math.floor(random() * (mostLost + 1)) };
    const pegs = Object.values(bores).flat();
    const handOf = (colour) => options.pegs - lost[colour] - pegs.filter((one) => one === colour).length;
    const hand = { red: handOf('red'), black: handOf('black') };
    if ([least, least + 1].includes(hand.red) && hand.black >= least) {
      const turns = pick([40, 56, 57, 58, 59], random);
      return { ...opened, bores, lost, hand, turns, mover: pick(['red', 'black'], random) };
    }
  }
}

test.each([
  ['majority', 'draw'],
  ['topAndBottom', 'draw'],
  ['finalBelow', 'loss'],
  ['finalBoth', 'loss'],
  ['capture', 'loss'],
])('with best play %s is a %s for the starter', (mode, outcome) => {
  const opposite = { draw: 'draw', loss: 'win' }[outcome];
  expect(blockThinking.hint(blockRecord({ mode })).outcome).toBe(outcome);
  expect(blockThinking.hint(blockRecord({ mode }, OPENING)).outcome).toBe(opposite);
});

test('Capture is won 25 turns after the opening', () => {
  expect(lastTurnOf(assess(stateAfter({ mode: 'capture' }, OPENING), NODES).score)).toBe(9 + 25);
});

test('as second player in Capture, Perfect beats random play and every level, never later than turn 34', () => {
  for (const starter of [atRandom(seeded(5)), ...[1, 2, 3, 4].map((level) => atLevel(level))]) {
    for (let seed = 0; seed < sampled(3, 12); seed++) {
      const { result, states } = playGame({ mode: 'capture' }, starter, PERFECT, seed);
      expect(result).toBe('black');
      expect(states.at(-1).turns).toBeLessThanOrEqual(34);
    }
  }
});

describe.each([
  { mode: 'capture' },
  { mode: 'capture', pegs: 18, turnLimit: 60 },
  { mode: 'majority' },
  { mode: 'majority', pegs: 18, turnLimit: 60 },
  { mode: 'topAndBottom' },
  { mode: 'topAndBottom', pegs: 18, turnLimit: 60 },
  { mode: 'finalBelow' },
  { mode: 'finalBoth' },
  { mode: 'finalBoth', pegs: 30, turnLimit: 60, turning: true },
  { mode: 'knockout', pegs: 18, turnLimit: 60 },
])('Perfect in %j', (options) => {
  const gamesOf = (count, seed) => {
    const seat = dawdling(seeded(seed));
    return Array.from({ length: count }, () => turnsOf(playGame(options, seat, seat)).map(({ state }) => state));
  };

  test('agrees with an exhaustive search on move, outcome and distance in the last turns of a game', () => {
    for (const state of gamesOf(sampled(1, 3), 1).flatMap((states) => states.slice(-sampled(4, HORIZON)))) {
      expectAgreement(state, HORIZON);
    }
  });

  if (options.pegs === 18) {
    test('agrees with an exhaustive search where a hand is empty or nearly so', () => {
      const random = seeded(2);
      for (let count = 0; count < sampled(15, 60); count++) {
        expectAgreement(withShortHand(options, random), 4);
      }
    });
  }

  if (options.mode !== 'knockout') {
    // With the test above this carries the proof, a turn at a time, back to the opening.
    test('scores a position as its best move by the real rules: the shortest win or the longest defence', () => {
      for (const state of everyNth(5, gamesOf(2, 3).flat())) {
        const { moves, score } = assess(state, NODES);
        expect(Math.max(...foldalatti.legal(state).map((move) => scoreAfter(state, move)))).toBe(score);
        expect(moves.map((move) => scoreAfter(state, move))).toEqual(moves.map(() => score));
      }
    });
  }

  test('ends a game against itself as and when it foretold', () => {
    const { states } = playGame(options, PERFECT, PERFECT, 4);
    expect(scoreOfFinished(states.at(-1), 'red')).toBe(assess(states[0], NODES).score + 0);
  });
});

test('a win is claimed only if it fits the turns left', () => {
  const seat = dawdling(seeded(6));
  const won = turnsOf(playGame({ mode: 'majority' }, seat, seat))
    .map(({ state }) => ({ state, score: assess(state, NODES).score }))
    .find(({ state, score }) => score > 0 && state.turns >= 60 && lastTurnOf(score) >= state.turns + 3);
  const outcomeWith = (turnLimit) => hintFor({ ...won.state, options: { ...won.state.options, turnLimit } }).outcome;
  expect([outcomeWith(lastTurnOf(won.score)), outcomeWith(lastTurnOf(won.score) - 1)]).toEqual(['win', 'draw']);
});

test('a quarter turn has the outcome of the push before it', () => {
  const { record, states } = playGame({ mode: 'finalBelow', turning: true }, atRandom(seeded(7)), PERFECT);
  const owed = [...states.keys()].filter((index) => states[index].phase === 'turning');
  expect(owed.map((index) => blockThinking.hint(cutTo(record, index)).outcome)).toEqual(
    owed.map((index) => outcomeOf(scoreAfter(states[index - 1], record.moves[index - 1]))),
  );
});

test('while its table is being prepared, Perfect still plays the opening', async () => {
  const record = blockRecord({ mode: 'capture', pegs: 19 }, 'b2');
  const order = [];
  const prepared = blockThinking.prepare(record).then(() => order.push('table'));
  setTimeout(() => order.push(blockThinking.choose(record, 4, 0)));
  await prepared;
  expect(order).toEqual([expect.stringMatching(/^[abc][123]$/), 'table']);
});

test('a table whose preparing is stopped goes on from there, and is then kept beside the others', async () => {
  const record = blockRecord({ mode: 'capture', pegs: 21 }, OPENING);
  const { options } = stateAfter(record.options);
  const majority = tableFor(stateAfter({ mode: 'majority' }).options);
  await blockThinking.prepare(record, AbortSignal.timeout(1));
  const rest = [...prepareTable(options)].length;
  expect(rest).toBeGreaterThan(0);
  expect([...prepareTable(options)]).toEqual([]);
  expect(blockThinking.hint(record).outcome).toBeDefined();
  expect(tableFor(stateAfter({ mode: 'majority' }).options)).toBe(majority);
});
