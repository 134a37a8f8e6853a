import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  differencesOf,
  FIRST_JUDGED,
  judgedAfter,
  judgedRecord,
  leadIn,
  possibleIn,
} from '../../src/explainer/foldalatti/comparison.ts';
import { groupAt, waysToFit } from '../../src/explainer/foldalatti/shapes.ts';
import { stateOf } from '../../src/puzzles/puzzle.ts';
import { holesOnTop } from '../../src/rules/foldalatti/bores.ts';
import { encircledHoles } from '../../src/rules/foldalatti/encircle.ts';
import { foldalatti } from '../../src/rules/foldalatti/game.ts';
import { byHole, HOLES } from '../../src/rules/foldalatti/holes.ts';
import { parsePush } from '../../src/rules/foldalatti/legal.ts';
import { MODE_NAMES } from '../../src/rules/foldalatti/modes.ts';

const byMode = (read) => Object.fromEntries(MODE_NAMES.map((mode) => [mode, read(mode)]));
const judge = (judged, mode) => stateOf(judgedRecord(possibleIn(judged, mode), mode));

test('the table of modes says what the leaflet does, and no two of its rows are alike', () => {
  const rows = byMode((mode) => Object.values(differencesOf(mode)).join(' '));
  expect(rows).toEqual({
    capture: 'captive none false captives',
    knockout: 'out none false emptyHand',
    majority: 'hand under true more',
    finalBelow: 'all under false lastPeg',
    finalBoth: 'all both false lastPeg',
    topAndBottom: 'hand both true threeEach',
    patternBelow: 'hand under true pattern',
    patternBoth: 'hand both true pattern',
    encircle: 'hand top false captives',
    solitaire: 'hand under true picture',
  });
  expect(new Set(Object.values(rows)).size).toBe(MODE_NAMES.length);
});

test('one position has other leaders, and its fallen peg other fates, from mode to mode', () => {
  const told = byMode((mode) => {
    const state = judge(FIRST_JUDGED, mode);
    const { by, leader, scores, counted } = leadIn(state);
    return `${state.latest.fallen.fate} ${by} ${scores.red}:${scores.black} ${leader} ${counted.top.length}+${counted.under.length}`;
  });
  expect(told).toEqual({
    capture: 'captive captives 1:0 red 0+0',
    knockout: 'out lost 0:1 red 0+0',
    majority: 'hand more.under 5:4 red 0+5',
    finalBelow: 'out more.under 5:4 red 0+5',
    finalBoth: 'out more.both 8:10 black 6+4',
    topAndBottom: 'hand threeEach 8:10 black 6+4',
    patternBelow: 'hand pattern.under 0:3 black 0+3',
    patternBoth: 'hand pattern.both 0:0 null 0+0',
    encircle: 'hand shutIn 6:0 red 6+0',
    solitaire: 'hand picture 0:0 null 0+5',
  });
});

test('earlier fallen pegs, too, lie where each mode sends them', () => {
  const first = judge(FIRST_JUDGED, 'majority');
  const second = judgedAfter(FIRST_JUDGED, first.bores, { hole: 'a1', colour: 'black' });
  const lost = ['capture', 'majority', 'finalBelow'].map((mode) => judge(second, mode).lost.black);
  expect(lost).toEqual([1, 0, 2]);
});

test('whatever is pushed and switched, every mode can judge it, and a full block stays the same', () => {
  const turn = fc.record({ mode: fc.constantFrom(...MODE_NAMES), picks: fc.array(fc.nat(), { maxLength: 12 }) });
  const holds = fc.property(fc.array(turn, { maxLength: 12 }), (turns) => {
    let judged = FIRST_JUDGED;
    for (const { mode, picks } of turns) {
      const kept = possibleIn(judged, mode);
      let state = judge(kept, mode);
      expect(state.bores).toEqual(judge(kept, 'encircle').bores);
      judged = kept;
      for (const pick of picks) {
        const legal = foldalatti.legal(state);
        const move = legal[pick % legal.length];
        const push = parsePush(move);
        judged = push ? judgedAfter(judged, state.bores, { ...push, colour: push.colour ?? state.mover }) : judged;
        state = move ? foldalatti.play(state, move).value.state : state;
      }
    }
  });
  fc.assert(holds, { seed: 2, numRuns: 100 });
});

test.each([
  ['a1', 0],
  ['a1 b1', 12],
  ['a1 b1 a2', 16],
  ['a1 b1 c1', 6],
  ['a1 b2 c3', 2],
  ['a1 c1 a3 c3', 1],
])('the shape %s fits in %i ways, listed alike from each of them', (holes, count) => {
  const ways = waysToFit(holes.split(' '));
  expect(ways).toHaveLength(count);
  expect(ways.map(waysToFit)).toEqual(ways.map(() => ways));
});

test('a group has no open side exactly when the rules call it encircled', () => {
  const tops = fc.array(fc.constantFrom([], ['red'], ['black', 'red']), { minLength: 9, maxLength: 9 });
  const holds = fc.property(tops, (listed) => {
    const bores = byHole((hole) => listed[HOLES.indexOf(hole)]);
    const shut = holesOnTop(bores, 'red').filter((hole) => groupAt(bores, hole).open.length === 0);
    expect(shut).toEqual(encircledHoles(bores, 'red'));
  });
  fc.assert(holds, { seed: 3, numRuns: 300 });
});
