import { expect, test } from 'vitest';
import { recordOfDraft, tapped } from '../../src/puzzles/draft.ts';
import { stateOf, writtenHoles } from '../../src/puzzles/puzzle.ts';
import { MODE_NAMES } from '../../src/rules/foldalatti/modes.ts';

test.each([
  ['', 0, 'r'],
  ['r', 0, 'b'],
  ['b', 0, ''],
  ['b', 2, 'brr'],
  ['bbr', 0, 'rbr'],
  ['rbb', 2, 'rb'],
])('a tap in the bore "%s" at depth %i makes it "%s"', (bore, depth, expected) => {
  expect(tapped(bore, depth)).toBe(expected);
});

test.each(MODE_NAMES)('a draft’s record leaves out whatever %s cannot use', (mode) => {
  const options = { pegs: 22, goal: 'mirror', pattern: [['a1', 'b2']] };
  const draft = { mode, holes: writtenHoles('r b r b r b r b r'), lost: { red: 1, black: 2 }, first: 'black', options };
  expect(stateOf(recordOfDraft(draft)).options).toMatchObject({ mode, pegs: 22 });
});
