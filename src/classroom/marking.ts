// What an attempt is worth. A hand-in claims nothing: its moves are played through the rules.
import { forcesWin } from '../players/foldalatti/forced.ts';
import { turnsLeftOf } from '../puzzles/puzzle.ts';
import { playBlock } from '../rules/foldalatti/play.ts';
import { type Attempt, type HandIn, LESSON_DONE, UNTRIED } from './handIn.ts';
import { keyOf, type PuzzleTask, startOfTask, type Task, type TaskSet } from './taskSet.ts';

/** `begun` is right as far as it goes. */
export type Mark = 'solved' | 'wrong' | 'begun' | 'untried';

/** A class tries the same few moves, and each proof takes some milliseconds. */
const stillWins = new Map<string, boolean>();

/** Null for moves that break the rules. */
function markMoves(task: PuzzleTask, moves: readonly string[]): Mark | null {
  const start = startOfTask(task);
  let [state, line, isRight] = [start, keyOf(task), true];
  for (const move of moves) {
    const isOwn = state.mover === start.mover;
    const played = playBlock(state, move);
    if (!played.ok) {
      return null;
    }
    state = played.value.state;
    line += ` ${move}`;
    // A win that needed a careless reply is no solution, so each turn must keep the win in hand.
    if (isRight && isOwn && (state.phase === 'turn' || state.ending)) {
      isRight = stillWins.get(line) ?? forcesWin(state, start.mover, turnsLeftOf(start, task.within, state));
      stillWins.set(line, isRight);
    }
  }
  if (!isRight) {
    return 'wrong';
  }
  return state.ending ? 'solved' : 'begun';
}

function markOrNull(task: Task, { tries, hints, step, moves }: Attempt): Mark | null {
  if (task.is === 'lesson' ? moves.length > 0 : step > 0) {
    return null;
  }
  if (tries + hints + step + moves.length === 0) {
    return 'untried';
  }
  if (task.is === 'lesson') {
    return step === LESSON_DONE ? 'solved' : 'begun';
  }
  return markMoves(task, moves);
}

export function markOf(task: Task, attempt: Attempt = UNTRIED): Mark {
  return markOrNull(task, attempt) ?? 'untried';
}

export function marksOf({ tasks }: TaskSet, work: HandIn | undefined): Mark[] {
  return tasks.map((task, index) => markOf(task, work?.attempts[index]));
}

export function countSolved(marks: readonly (Mark | undefined)[]): number {
  return marks.filter((mark) => mark === 'solved').length;
}

/** Whether it has one attempt for each task, and the rules allow them all. */
export function fitsSet({ attempts }: HandIn, { tasks }: TaskSet): boolean {
  return attempts.length === tasks.length && tasks.every((task, index) => markOrNull(task, attempts[index] ?? UNTRIED));
}
