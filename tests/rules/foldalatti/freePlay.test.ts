import { expect, test } from 'vitest';
import { freePlay, freeStateOf } from '../../../src/rules/foldalatti/freePlay.ts';
import { byHole, HOLES } from '../../../src/rules/foldalatti/holes.ts';

const after = (moves, from = freePlay.start({})) =>
  moves.reduce((state, move) => freePlay.play(state, move).value.state, from);
const TWENTY_REDS = [...HOLES, ...HOLES, 'a1', 'b1'].map((hole) => `red:${hole}`);

test('a colour runs out after twenty pegs, and comes back with a peg that falls', () => {
  const state = after(TWENTY_REDS);
  expect(freePlay.view(state).hand).toEqual({ red: 0, black: 20 });
  expect(freePlay.play(state, 'red:c3')).toMatchObject({ ok: false });
  expect(freePlay.legal(state)).not.toContain('red:c3');
  expect(after(['black:a1'], state).hand).toEqual({ red: 1, black: 19 });
});

test('the rod and Clear return every peg to the supply', () => {
  expect(after([...TWENTY_REDS, 'rod:a1']).hand).toEqual({ red: 3, black: 20 });
  expect(after([...TWENTY_REDS, 'black:c3', 'clear'])).toEqual(freePlay.start({}));
});

test('a position with more than twenty of a colour keeps them all', () => {
  const state = freeStateOf(byHole(() => ['red', 'red', 'red']));
  expect([state.hand.red, after(['clear'], state).hand.red]).toEqual([0, 27]);
});
