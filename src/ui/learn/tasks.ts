import i18next from 'i18next';
import type { StoreApi } from 'zustand';
import type { ScriptedConnection } from '../../connection/scriptedConnection.ts';
import type { MoveTask, Sentence, Step } from '../../lessons/lesson.ts';
import { pauseFor } from '../../presenter/pacing.ts';
import { isRoll } from '../../referee/turnPolicy.ts';
import { useTable } from '../../scene/table/tableState.ts';
import type { ActiveGame } from '../games/gameUi.ts';
import { explain } from '../messages/explanation.ts';
import type { LessonUi } from './lessonUi.ts';
import { until } from './until.ts';

/** Milliseconds at normal speed: to read a sentence, to follow a pointing light, and to take in a result. */
const PAUSES = { reading: 1800, pointing: 600, result: 900 };

/** One step, being played. */
export interface Attempt {
  readonly index: number;
  readonly step: Step;
  readonly isLast: boolean;
  readonly lessonUi: LessonUi;
  readonly game: ActiveGame;
  readonly connection: ScriptedConnection;
  /** How many moves the record had when the step began. */
  readonly start: number;
  /** Whether the step's prediction has been made rightly. */
  readonly predicted: StoreApi<boolean>;
  /** Aborts when the step is left. */
  readonly signal: AbortSignal;
}

function refuse(why: Sentence): null {
  explain(i18next.t(why));
  return null;
}

export function pause(kind: keyof typeof PAUSES, signal: AbortSignal): Promise<void> {
  return pauseFor(PAUSES[kind], signal);
}

export function predict({ step: { task, cutaway }, predicted, lessonUi, game }: Attempt, answer: string): void {
  if (task.type !== 'predict' || predicted.getState()) {
    return;
  }
  if (answer === task.answer) {
    explain(i18next.t('learn.drill.right'));
    predicted.setState(true, true);
    return;
  }
  refuse(task.wrong);
  if (cutaway !== false) {
    lessonUi.showInside?.(game.ui);
  }
}

/** The move that a legal press makes, or null once the learner has been told why it makes none. */
export function judgePress({ step: { task }, connection, start, isLast }: Attempt, move: string): string | null {
  switch (task.type) {
    case 'move': {
      const asked = task.moves[connection.record.moves.length - start];
      if (asked === undefined || move === asked || (isRoll(move) && isRoll(asked))) {
        return asked ?? null;
      }
      return refuse(task.whyNot?.[move] ?? task.wrong);
    }
    case 'tip':
    case 'predict':
      return refuse(`lesson.wrong.${task.type}`);
    case 'watch':
    case 'read':
      return refuse(isLast ? 'lesson.wrong.over' : 'lesson.wrong.watch');
  }
}

function shown({ game, signal }: Attempt): Promise<void> {
  return until(game.presenter.store, ({ busy }) => !busy, signal);
}

/** Points at each move and makes it. One that the rules forbid is pressed instead, and so refused. */
async function playOut(attempt: Attempt, moves: readonly string[]): Promise<void> {
  const { step, lessonUi, game, connection, signal } = attempt;
  for (const move of moves) {
    await shown(attempt);
    if (!signal.aborted) {
      lessonUi.prepareMove(game.ui, step, move);
      await pause('pointing', signal);
    }
    if (signal.aborted) {
      return;
    }
    if (!connection.perform(move)) {
      game.presenter.play(move);
    }
    lessonUi.prepareMove(game.ui, step, null);
  }
  await shown(attempt);
}

async function awaitMoves(attempt: Attempt, { moves, reply = [] }: MoveTask): Promise<void> {
  const { step, lessonUi, game, start, signal } = attempt;
  for (const [made, move] of moves.entries()) {
    if (!signal.aborted) {
      lessonUi.prepareMove(game.ui, step, move);
      await until(game.presenter.store, ({ moveCount }) => moveCount > start + made, signal);
    }
  }
  await playOut(attempt, reply);
}

/** Sees a step's task through. Says whether the lesson then goes on by itself; otherwise it waits for Next. */
export async function carryOut(attempt: Attempt): Promise<boolean> {
  const { step, lessonUi, game, predicted, signal } = attempt;
  const { task } = step;
  lessonUi.beginStep?.(game.ui, step);
  lessonUi.prepareMove(game.ui, step, task.type === 'predict' ? (task.moves[0] ?? null) : null);
  switch (task.type) {
    case 'move':
      await awaitMoves(attempt, task);
      return true;
    case 'tip':
      await lessonUi.untilTipped?.(game.ui, signal);
      return true;
    case 'predict':
      await until(predicted, (right) => right, signal);
      await (task.moves.length > 0 ? playOut(attempt, task.moves) : pause('result', signal));
      return true;
    case 'watch':
      await pause('reading', signal);
      await until(useTable, ({ surface }) => surface !== 'loading', signal);
      await playOut(attempt, [...task.moves, ...(task.refused ? [task.refused] : [])]);
      return false;
    case 'read':
      return false;
  }
}
