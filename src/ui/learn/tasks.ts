import i18next from 'i18next';
import { create } from 'zustand';
import { useSettings } from '../../device/settings.ts';
import { wait } from '../../device/wait.ts';
import type { MoveTask, PredictTask, Sentence, Step } from '../../lessons/lesson.ts';
import { isRoll } from '../../match/match.ts';
import type { Session } from '../../match/session.ts';
import type { Colour } from '../../rules/foldalatti/bores.ts';
import { useTable } from '../../scene/table/tableState.ts';
import { useHandling } from '../foldalatti/handling.ts';
import { explain } from '../frame/explanation.ts';
import type { Stage } from './stage.ts';
import { until } from './until.ts';

/** Milliseconds at normal speed: to read a sentence, to follow a pointing light, and to take in a result. */
const PAUSES = { reading: 1800, pointing: 600, result: 900 };

/** One step, being played. */
export interface Attempt {
  readonly step: Step;
  readonly stage: Stage;
  readonly session: Session;
  /** How many moves the record had when the step began. */
  readonly start: number;
  /** Aborts when the step is left. */
  readonly signal: AbortSignal;
}

const usePrediction = create<{ right: boolean }>(() => ({ right: false }));

function object(why: Sentence): null {
  explain(i18next.t(why));
  return null;
}

export function pause(kind: keyof typeof PAUSES, signal: AbortSignal): Promise<void> {
  return wait(PAUSES[kind] / useSettings.getState().speed, signal);
}

/** A wrong guess turns the X-ray on, to show why. */
export function predict({ falls, wrong }: PredictTask, colour: Colour): void {
  if (colour === falls) {
    usePrediction.setState({ right: true });
  } else {
    object(wrong);
    useHandling.setState({ xray: true });
  }
}

/** The move that a legal press makes, or null once the learner has been told why it makes none. */
export function judgePress({ step: { task }, session, start }: Attempt, move: string, isLast: boolean): string | null {
  switch (task.type) {
    case 'move': {
      const asked = task.moves[session.match.record.moves.length - start];
      if (asked === undefined || move === asked || (isRoll(move) && isRoll(asked))) {
        return asked ?? null;
      }
      return object(task.whyNot?.[move] ?? task.wrong);
    }
    case 'tip':
    case 'predict':
      return object(`lesson.wrong.${task.type}`);
    case 'watch':
    case 'read':
      return object(isLast ? 'lesson.wrong.over' : 'lesson.wrong.watch');
  }
}

function shown({ session, signal }: Attempt): Promise<void> {
  return until(session.store, ({ busy }) => !busy, signal);
}

/** Points at each move and makes it. One that the rules forbid is pressed instead, and so refused. */
async function playOut(attempt: Attempt, moves: readonly string[]): Promise<void> {
  const { step, stage, session, signal } = attempt;
  for (const move of moves) {
    await shown(attempt);
    if (!signal.aborted) {
      stage.prepare(step, move);
      await pause('pointing', signal);
    }
    if (signal.aborted) {
      return;
    }
    if (!session.perform(move)) {
      session.play(move);
    }
    stage.prepare(step, null);
  }
  await shown(attempt);
}

async function awaitMoves(attempt: Attempt, { moves, reply = [] }: MoveTask): Promise<void> {
  const { step, stage, session, start, signal } = attempt;
  for (const [made, move] of moves.entries()) {
    if (!signal.aborted) {
      stage.prepare(step, move);
      await until(session.store, ({ record }) => record.moves.length > start + made, signal);
    }
  }
  await playOut(attempt, reply);
}

/** Sees a step's task through. Says whether the lesson then goes on by itself; otherwise it waits for Next. */
export async function carryOut(attempt: Attempt): Promise<boolean> {
  const { step, stage, signal } = attempt;
  const { task } = step;
  stage.set?.(step);
  stage.prepare(step, task.type === 'predict' ? task.push : null);
  switch (task.type) {
    case 'move':
      await awaitMoves(attempt, task);
      return true;
    case 'tip':
      await until(useHandling, ({ tipped }) => tipped === true, signal);
      return true;
    case 'predict':
      usePrediction.setState({ right: false });
      await until(usePrediction, ({ right }) => right, signal);
      await playOut(attempt, [task.push]);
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
