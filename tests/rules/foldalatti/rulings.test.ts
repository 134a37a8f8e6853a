import { expect, test } from 'vitest';
import { freePlay } from '../../../src/rules/foldalatti/freePlay.ts';
import { foldalatti } from '../../../src/rules/foldalatti/game.ts';
import { placementsOf, THREE_IN_A_ROW } from '../../../src/rules/foldalatti/patterns.ts';
import { OPENING, stateAfter } from './games.ts';

const summaryAfter = (options, moves) => foldalatti.summary(stateAfter(options, moves));
const SET_UP = `${OPENING} a1 a1 b1`.replace(/\w\d/g, 'red:$&');

test('a fourth peg pushes out the oldest', () => {
  let step = { state: freePlay.start({}) };
  for (const move of ['red:b2', 'black:b2', 'black:b2', 'black:b2']) {
    step = freePlay.play(step.state, move).value;
  }
  expect(step.state.bores.b2).toEqual(['black', 'black', 'black']);
  expect(step.events[0].fallen).toEqual({ colour: 'red', fate: 'hand' });
});

test.each([
  ['opening', { mode: 'capture' }, 'b2', 'b2'],
  ['opening', { mode: 'majority' }, 'b2', 'look'],
  ['noLook', { mode: 'capture' }, OPENING, 'look'],
  ['mustPlay', { mode: 'capture' }, OPENING, 'pass'],
  ['noRepeat', { mode: 'capture', noRepeat: true }, OPENING, 'b3'],
  ['noRepeat', { mode: 'majority', noRepeat: true }, `${OPENING} look look`, 'c3'],
  ['noTurnDue', { mode: 'capture', turning: true }, OPENING, 'left'],
  ['mustTurn', { mode: 'capture', turning: true }, `${OPENING} a1`, 'a1'],
  ['justUsed', { mode: 'encircle' }, 'b2', 'b2'],
  ['noRodDue', { mode: 'encircle' }, 'b2', 'rod'],
  ['mustRod', { mode: 'encircle' }, 'b1 a1 a2', 'c3'],
  ['needsColour', { mode: 'solitaire' }, '', 'b2'],
  ['needlessColour', { mode: 'capture' }, '', 'red:b2'],
  ['setUp', { mode: 'solitaire' }, SET_UP.slice(0, -7), 'look'],
  ['unknownMove', { mode: 'capture' }, '', 'd4'],
])('a move that breaks the rule %s is refused by that name', (rule, options, moves, move) => {
  expect(foldalatti.play(stateAfter(options, moves), move)).toEqual({ ok: false, error: rule });
});

test.each([
  [{}, { code: 'missingOption', option: 'mode' }],
  [
    { mode: 'capture', speed: 1 },
    { code: 'unknownOption', option: 'speed' },
  ],
  [
    { mode: 'capture', pegs: 17 },
    { code: 'badOption', option: 'pegs' },
  ],
  [
    { mode: 'capture', turnLimit: 60.5 },
    { code: 'badOption', option: 'turnLimit' },
  ],
  [
    { mode: 'patternBelow', pattern: [['a1', 'a1']] },
    { code: 'badOption', option: 'pattern' },
  ],
  [
    { mode: 'solitaire', goal: '.........' },
    { code: 'badOption', option: 'goal' },
  ],
  [
    { mode: 'solitaire', turning: true },
    { code: 'unusedOption', option: 'turning' },
  ],
  [
    { mode: 'capture', goal: 'same' },
    { code: 'unusedOption', option: 'goal' },
  ],
])('the options %j are refused', (options, problem) => {
  expect(foldalatti.readOptions(options).error).toMatchObject(problem);
});

test('a look can hand the win to the opponent', () => {
  expect(summaryAfter({ mode: 'majority' }, `${OPENING} a1 a1 look`).result).toBe('red');
});

test('where both colours show the pattern, the one who looked wins', () => {
  const options = { mode: 'patternBelow', pattern: [['a1', 'c1']] };
  const bothShow = `${OPENING} a1 a1 c1 c1 a2 a2 c2 c2`;
  expect(summaryAfter(options, `${bothShow} look`).result).toBe('black');
  expect(summaryAfter(options, `${bothShow} b2 look`).result).toBe('red');
});

test('three in a row fits in eight ways', () => {
  expect(placementsOf(THREE_IN_A_ROW)).toHaveLength(8);
});

test('the last turn is followed by its quarter turn, and only then by the limit', () => {
  const options = { mode: 'majority', turning: true, turnLimit: 60 };
  const moves = `${OPENING} ${'look left '.repeat(50)} look`;
  expect(summaryAfter(options, moves).legal).toEqual(['left', 'right']);
  expect(summaryAfter(options, `${moves} left`).result).toBe('draw');
});

test('the rod takes only encircled top pegs, and the next round has no hole barred', () => {
  expect(summaryAfter({ mode: 'encircle', noRepeat: true }, 'b1 a1 a2 rod')).toMatchObject({
    hand: { red: 20, black: 19 },
    lost: { red: 0, black: 1 },
    toMove: 'black',
    legal: OPENING.split(' ').sort(),
  });
});

test('a look shows the underside and never the middle', () => {
  const state = stateAfter({ mode: 'patternBelow' }, `${OPENING} a1 a1 b1 look`);
  expect(foldalatti.view(state, 'look').bores).toMatchObject({
    a1: ['red', 'unknown', 'red'],
    b1: ['black', 'unknown'],
  });
});
