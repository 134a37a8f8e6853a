import { expect, test } from 'vitest';
import { playOut, seeded } from '../../../scripts/ludo/playOut.ts';
import { choicesIn } from '../../../src/players/ludo/choices.ts';
import { chanceToWin } from '../../../src/players/ludo/evaluate.ts';
import { chooseAtRandom } from '../../../src/players/ludo/levels.ts';
import { positionOf } from '../../../src/players/ludo/position.ts';
import { reasonFor } from '../../../src/players/ludo/reasons.ts';
import { chooseAtLevel, ludoThinking } from '../../../src/players/ludo/thinking.ts';
import { Threats } from '../../../src/players/ludo/threats.ts';
import { WEIGHTS } from '../../../src/players/ludo/weights.ts';
import { ludo } from '../../../src/rules/ludo/game.ts';
import { PRESETS } from '../../../src/rules/ludo/options.ts';
import { replay } from '../../../src/rules/record/replay.ts';
import { after, position, SHORT_MIXES, SPREAD_MIXES } from '../../rules/ludo/positions.ts';
import { everyNth } from '../../sample.ts';

const best = (state) => chooseAtLevel(state, 3, 0).move;

function randomRecord(options, seed) {
  const random = seeded(seed);
  const { first, moves } = playOut(options, (state) => chooseAtRandom(state, random), random);
  return { format: 1, game: 'ludo', options, first, moves };
}

test('every level and the hint give a legal move under any house rules, and the same one again', () => {
  for (const [seed, options] of [...SPREAD_MIXES, ...SHORT_MIXES].filter((_, index) => index % 97 === 0).entries()) {
    const whole = randomRecord(options, seed);
    for (const [index, state] of replay(ludo, whole).value.states.entries()) {
      if (index % 23 === 0 && state.dice.length > 0) {
        const record = { ...whole, moves: whole.moves.slice(0, index) };
        const ask = () => [
          ludoThinking.hint(record).move,
          ...[1, 2, 3].map((level) => ludoThinking.choose(record, level, seed)),
        ];
        const moves = ask();
        expect(ludo.legal(state)).toEqual(expect.arrayContaining(moves));
        expect(ask()).toEqual(moves);
      }
    }
  }
});

test('the remembered position follows an undo, another line of play and another game', () => {
  const start = { format: 1, game: 'ludo', options: {}, first: 'red' };
  for (const record of [
    { ...start, moves: ['roll:6', 'enter', 'roll:2'] },
    { ...start, moves: ['roll:6'] },
    { ...start, moves: ['roll:6', 'pass', 'roll:2'] },
    { ...start, first: 'blue', moves: ['roll:6', 'pass', 'roll:2'] },
    { ...start, first: 'blue', options: { sixAgain: true }, moves: ['roll:6', 'pass', 'roll:2'] },
  ]) {
    expect(positionOf(record)).toEqual(replay(ludo, record).value.state);
  }
});

test('each level wins more two-player games than the one below', () => {
  const options = ludo.readOptions({ players: ['red', 'yellow'] }).value;
  const random = seeded(5);
  for (const level of everyNth(2, [2, 3])) {
    const choose = (state) =>
      chooseAtLevel(state, state.mover === 'red' ? level : level - 1, Math.floor(random() * 1e9));
    const games = Array.from({ length: level === 2 ? 60 : 400 }, () => playOut(options, choose, random));
    expect(games.filter(({ result }) => result[0] === 'red').length).toBeGreaterThan(games.length / 2);
  }
});

test('the best level beats the middle one in Little ones, by more than chance', () => {
  const options = ludo.readOptions({ ...PRESETS.littleOnes, players: ['red', 'yellow'] }).value;
  const random = seeded(5);
  const choose = (state) => chooseAtLevel(state, state.mover === 'red' ? 3 : 2, 0);
  const games = Array.from({ length: 1600 }, () => playOut(options, choose, random));
  // Twice the standard deviation of 1,600 even games.
  expect(games.filter(({ result }) => result[0] === 'red').length).toBeGreaterThan(800 + 40);
});

test('on the 52-square board, the best level sees a short game as the end of a whole one', () => {
  const [red, yellow] = [
    [30, 4],
    [12, -1],
  ];
  const worth = (options, home) =>
    chanceToWin(
      WEIGHTS[52],
      position({ players: ['red', 'yellow'], ...options }, { red: [...red, ...home], yellow: [...yellow, ...home] }),
      'red',
    );
  expect(worth({ pawns: 2 }, [])).toBeCloseTo(worth({}, [56, 56]), 10);
});

test('the best level finds a capture that takes both split dice in the right order', () => {
  // 10+2 then 12+3 takes two pawns; the sum or the other order takes one.
  const state = after(position({ dice: 'split' }, { red: [10, 30], yellow: [38, 41] }), 'roll:3,2');
  expect(best(state)).toBe('10+2');
  expect(best(after(state, '10+2'))).toBe('12+3');
});

test('the best level runs from an opponent, but not from a partner', () => {
  const places = { red: [46, 20], yellow: [17, 15] };
  expect(best(after(position({}, places), 'roll:5'))).toBe('46+5');
  expect(new Threats(position({}, places)).against('red', 46)).toBeCloseTo(2 / 6);
  expect(new Threats(position({ teams: true }, places)).against('red', 46)).toBe(0);
});

test.each([
  [{}, { red: [20], green: [4] }, 1 / 6],
  [{ dice: 'sum' }, { red: [20], green: [4] }, 2 / 36],
  [{ dice: 'split' }, { red: [20], green: [4] }, 13 / 36],
  [{ safeSquares: true }, { red: [21], green: [4] }, 0],
  [{ ownSquare: 'blockade' }, { red: [20, 18, 18], green: [4] }, 0],
  [{}, { red: [13] }, 1 / 6],
])('under %j the danger in %j is %d', (options, places, chance) => {
  expect(new Threats(position(options, places)).against('red', places.red[0])).toBeCloseTo(chance);
});

test.each([
  ['capture', {}, { red: [14], green: [7] }, '14+6'],
  ['enter', {}, { red: [14] }, 'enter'],
  ['house', {}, { red: [50] }, '50+6'],
  ['safe', {}, { red: [47] }, '47+6'],
  ['blockade', { ownSquare: 'blockade' }, { red: [14, 20] }, '14+6'],
  ['escape', {}, { red: [16], green: [1] }, '16+6'],
  ['advance', {}, { red: [16] }, '16+6'],
])('the reason "%s" says what the move does', (reason, options, places, move) => {
  const state = after(position(options, places), 'roll:6');
  expect(
    reasonFor(
      state,
      choicesIn(state).find((choice) => choice.move === move),
    ),
  ).toBe(reason);
});
