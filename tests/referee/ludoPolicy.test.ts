import { expect, test } from 'vitest';
import { rollDie } from '../../src/device/chance.ts';
import { ludoPolicy } from '../../src/referee/ludoPolicy.ts';
import { moveMadeUnasked } from '../../src/referee/turnPolicy.ts';
import { after, position } from '../rules/ludo/positions.ts';

test.each([
  ['a roll waits for its player', [], [], null, null],
  ['a forced pass always goes on by itself', [], ['roll:3'], 'pass', 'pass'],
  ['entering, where only a pass is left, goes by the setting', [], ['roll:6'], 'enter', null],
  ['a pawn’s only move goes by the setting', [4], ['roll:3'], '4+3', null],
  ['entering or walking is a choice', [4], ['roll:6'], null, null],
  ['nothing follows the end', [56, 56, 56, 55], ['roll:1', '55+1'], null, null],
])('%s', (_, red, moves, whenOn, whenOff) => {
  const state = after(position({}, { red }), ...moves);
  expect(moveMadeUnasked(ludoPolicy.forced(state), true)).toBe(whenOn);
  expect(moveMadeUnasked(ludoPolicy.forced(state), false)).toBe(whenOff);
});

test('as many dice are rolled as the rules use', () => {
  expect(ludoPolicy.roll(position({}, {}), rollDie)).toMatch(/^roll:[1-6]$/);
  expect(ludoPolicy.roll(position({ dice: 'split' }, {}), rollDie)).toMatch(/^roll:[1-6],[1-6]$/);
});
