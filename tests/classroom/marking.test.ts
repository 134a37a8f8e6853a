import { expect, test } from 'vitest';
import { LESSON_DONE, UNTRIED } from '../../src/classroom/handIn.ts';
import { fitsSet, markOf } from '../../src/classroom/marking.ts';
import { startOfTask } from '../../src/classroom/taskSet.ts';
import { afterTurn } from '../../src/players/foldalatti/after.ts';
import { stateOf } from '../../src/puzzles/puzzle.ts';
import { legalMoves } from '../../src/rules/foldalatti/legal.ts';
import { everyNth } from '../sample.ts';
import { ALL_LISTED, handIn, lesson, OWN, rightMoves, tried, wrongMove } from './sets.ts';

test('the answer key wins each listed puzzle in its length, and is marked solved, its start begun and another move wrong', () => {
  for (const task of everyNth(7, ALL_LISTED)) {
    const moves = rightMoves(task);
    const end = stateOf({ ...task.record, moves });
    const ownTurns = task.mode === 'solitaire' ? end.turns : Math.ceil(end.turns / 2);
    expect([end.ending.result, ownTurns], task.id).toEqual([task.mode === 'solitaire' ? 'solved' : 'red', task.within]);
    const wrong = stateOf({ ...task.record, moves: [wrongMove(task)] }).phase === 'rod' ? ['rod'] : [];
    const marks = [moves, moves.slice(0, -1), [wrongMove(task), ...wrong]].map((line) => markOf(task, tried(line)));
    expect(marks, task.id).toEqual(['solved', 'begun', 'wrong']);
  }
});

test('a win that needed a careless reply is no solution', () => {
  const linesFrom = (state, length) =>
    length === 0 || state.ending
      ? [{ state, moves: [] }]
      : legalMoves(state).flatMap((move) =>
          linesFrom(afterTurn(state, move), length - 1).map((end) => ({ ...end, moves: [move, ...end.moves] })),
        );
  const helpedWinsOf = (task) =>
    linesFrom(startOfTask(task), 3)
      .filter(({ state, moves }) => state.ending?.result === 'red' && !task.answers.includes(moves[0]))
      .map(({ moves }) => markOf(task, tried(moves)));
  const marks = ALL_LISTED.filter(({ mode, within }) => mode === 'capture' && within === 2).flatMap(helpedWinsOf);
  expect(new Set(marks)).toEqual(new Set(['wrong']));
});

test('a teacher’s puzzle is marked for the side that moves in it', () => {
  expect([['a1'], ['b1'], []].map((moves) => markOf(OWN, tried(moves, 0, 1)))).toEqual(['solved', 'wrong', 'begun']);
  expect(markOf(OWN, UNTRIED)).toBe('untried');
});

test('a hand-in fits only with one legal attempt of the right kind for each task', () => {
  const set = { title: 'T', tasks: [lesson('learnBlock'), OWN] };
  const done = { ...tried([]), step: LESSON_DONE };
  const fits = (...attempts) => fitsSet({ ...handIn(set, 'A', 'a'), attempts }, set);
  expect(fits(done, tried(['a1']))).toBe(true);
  expect([fits(done), fits(done, done), fits(tried(['a1']), UNTRIED)]).toEqual([false, false, false]);
  expect([fits(done, tried(['look'])), fits(done, tried(['a1', 'a1']))]).toEqual([false, false]);
});
