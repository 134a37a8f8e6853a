import { expect, test } from 'vitest';
import { FIGURES, READY_TASKS, STAGES } from '../../src/classroom/plan.ts';
import { outcomeOf } from '../../src/players/foldalatti/score.ts';
import { oracleFor } from '../../src/players/foldalatti/tables/oracle.ts';
import { valueOfPosition } from '../../src/players/foldalatti/values.ts';
import { COLOURS, EMPTY_BORES, holesOnTop, withPeg } from '../../src/rules/foldalatti/bores.ts';
import { HOLES } from '../../src/rules/foldalatti/holes.ts';
import { OPENING, stateAfter } from '../rules/foldalatti/games.ts';

test('the plan takes 45 minutes, and its set is two lessons and puzzles that grow longer', () => {
  expect(STAGES.reduce((sum, { minutes }) => sum + minutes, 0)).toBe(45);
  expect(READY_TASKS.map(({ within }) => within ?? 'lesson')).toEqual(['lesson', 'lesson', 1, 1, 2, 2, 2, 3]);
});

test('pushes bring a bore into 15 states', () => {
  const reached = new Map([['', EMPTY_BORES]]);
  for (const bores of reached.values()) {
    for (const next of COLOURS.map((colour) => withPeg(bores, 'a1', colour))) {
      reached.set(next.a1.join(), next);
    }
  }
  const sizes = [...reached.values()].map(({ a1 }) => a1.length);
  const byPegs = [...new Set(sizes)].map((size) => sizes.filter((other) => other === size).length);
  expect([FIGURES.states, FIGURES.statesSum, FIGURES.depth]).toEqual([
    reached.size,
    byPegs.join(' + '),
    Math.max(...sizes),
  ]);
  expect(FIGURES.states).toBe(15);
});

test('the top shows as many pictures as the plan says', () => {
  const blocks = HOLES.reduce(
    (all, hole) => all.flatMap((bores) => COLOURS.map((colour) => withPeg(bores, hole, colour))),
    [EMPTY_BORES],
  );
  const pictures = new Set(blocks.map((bores) => holesOnTop(bores, 'red').join()));
  expect([FIGURES.faces, FIGURES.holes]).toEqual([pictures.size, HOLES.length]);
});

test('the next push drives out the peg of the push that the plan names', () => {
  // Each push in turn is the only red one. The opening's first push is the first into this hole.
  const fallenIf = (red) => {
    const colourOf = (push) => (push === red ? 'red' : 'black');
    const opening = HOLES.map((hole) => `${hole === 'a1' ? colourOf(1) : 'red'}:${hole}`);
    const later = Array.from({ length: FIGURES.pushed }, (_, at) => `${colourOf(at + 2)}:a1`);
    return stateAfter({ mode: 'solitaire' }, [...opening, ...later].join(' ')).latest.fallen.colour;
  };
  const pushes = Array.from({ length: FIGURES.pushed }, (_, at) => at + 1);
  expect(pushes.filter((push) => fallenIf(push) === 'red')).toEqual([FIGURES.fallingPush]);
  expect([FIGURES.nextPush, FIGURES.nextPush - FIGURES.depth]).toEqual([FIGURES.pushed + 1, FIGURES.fallingPush]);
});

test('in one hole the second player takes captives at the pushes named, and wins', () => {
  // Red's last push of the opening is the first into that hole.
  const after = (pushes) => stateAfter({ mode: 'capture' }, OPENING + ' c3'.repeat(pushes - 1));
  const taking = [];
  let pushes = 1;
  while (!after(pushes).ending) {
    const { colour, fallen } = after(++pushes).latest;
    expect(fallen?.fate ?? 'captive').toBe('captive');
    taking.push(...(fallen && colour === 'black' ? [pushes] : []));
  }
  expect([after(pushes).ending.result, taking.join(', '), taking.length]).toEqual([
    'black',
    FIGURES.takingPushes,
    FIGURES.captives,
  ]);
});

test('with best play, whoever starts Capture loses', () => {
  const start = stateAfter({ mode: 'capture' }, '');
  expect(outcomeOf(valueOfPosition(start, 0, oracleFor(start.options)))).toBe('loss');
});
