import { solutionOf } from '../../src/classroom/answerKey.ts';
import { UNTRIED } from '../../src/classroom/handIn.ts';
import { idOfSet, listedTasks, ownTask, startOfTask } from '../../src/classroom/taskSet.ts';
import { after } from '../../src/players/foldalatti/after.ts';
import { writtenHoles } from '../../src/puzzles/puzzle.ts';
import { legalMoves } from '../../src/rules/foldalatti/legal.ts';
import { MODE_NAMES } from '../../src/rules/foldalatti/modes.ts';

export const ALL_LISTED = MODE_NAMES.flatMap(listedTasks);
export const listed = (mode, number) => listedTasks(mode)[number - 1];
export const lesson = (id) => ({ is: 'lesson', id });

/** Black wins at once at a1, and nowhere else. */
export const OWN_DRAFT = {
  mode: 'capture',
  holes: writtenHoles('bbr b b r r r b b r'),
  lost: { red: 4, black: 1 },
  first: 'black',
  options: {},
};
export const OWN = ownTask(OWN_DRAFT, 1, 'Hová tennéd?');

/** The key's line as a record has it, with the rod where one is owed. */
export function rightMoves(task, first = task.answers[0]) {
  let state = startOfTask(task);
  return solutionOf(state, task.within, first).flatMap(({ move }) => {
    state = after(state, move);
    const owed = state.phase === 'turn' || state.ending ? [] : legalMoves(state).slice(0, 1);
    state = owed.reduce(after, state);
    return [move, ...owed];
  });
}

export const wrongMove = (task) => legalMoves(startOfTask(task)).find((move) => !task.answers.includes(move));
export const tried = (moves, tries = 1, hints = 0) => ({ tries, hints, step: 0, moves });

export function handIn(set, name, pupil, attempts = [], revision = 1) {
  return { name, pupil, set: idOfSet(set), revision, attempts: set.tasks.map((_, at) => attempts[at] ?? UNTRIED) };
}
