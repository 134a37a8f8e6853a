import type { ParseKeys } from 'i18next';
import type { Colour } from '../rules/foldalatti/bores.ts';
import type { Hole } from '../rules/foldalatti/holes.ts';
import type { Seat } from '../rules/ludo/board.ts';
import type { GameRecord } from '../rules/record/record.ts';
import type { CameraPose } from '../scene/table/cameraRig.ts';
import type { Texts } from '../words/texts.ts';

/** The key of a sentence. */
export type Sentence = Extract<ParseKeys, `lesson.${string}`>;

/** The learner makes these moves, in order. A roll is written with the number that it will show. */
export interface MoveTask {
  readonly type: 'move';
  readonly moves: readonly string[];
  /** The learner has to find the move, so no pawn is pointed at. */
  readonly unaided?: boolean;
  /** The other side's answer. */
  readonly reply?: readonly string[];
  /** Why any other legal move will not do, unless `whyNot` has a reason of its own for it. */
  readonly wrong: Sentence;
  readonly whyNot?: Readonly<Record<string, Sentence>>;
}

/** A colour, a place on the table, or a word under `lesson.answer`. */
export type Answer = Colour | Hole | keyof Texts['lesson']['answer'];

/** The learner says what will happen, and then the table plays the moves that show it. */
export interface PredictTask {
  readonly type: 'predict';
  readonly choices: readonly Answer[];
  readonly answer: Answer;
  readonly moves: readonly string[];
  readonly wrong: Sentence;
}

/** The table plays by itself. After the moves it may try one that the rules forbid, to be refused in their words. */
export interface WatchTask {
  readonly type: 'watch';
  readonly moves: readonly string[];
  readonly refused?: string;
}

export type Task = MoveTask | PredictTask | WatchTask | { readonly type: 'tip' } | { readonly type: 'read' };

export interface Lit {
  readonly top?: readonly Hole[];
  readonly under?: readonly Hole[];
  /** Ludo's squares, yards and house. */
  readonly places?: readonly { readonly colour: Seat; readonly place: number }[];
}

export interface Step {
  readonly say: Sentence;
  readonly task: Task;
  /** Lays the table afresh. Without it the step goes on from the one before. */
  readonly record?: GameRecord;
  /** `home` unless named. */
  readonly pose?: CameraPose;
  readonly lit?: Lit;
  /** The block is seen through, in the cutaway. Unless this is false, a wrong prediction opens it too. */
  readonly cutaway?: boolean;
  readonly tipped?: boolean;
  /** Tip, X-ray and Cutaway are offered. */
  readonly mayInspect?: boolean;
}

export interface Lesson {
  /** Where it starts. A record of the block without a mode is the bare block, as in free play. */
  readonly record: GameRecord;
  readonly steps: readonly [Step, ...Step[]];
  /** The options of the game that "Play this now" starts. */
  readonly play: GameRecord['options'];
  /** The level of that game's computer, if it is not the easiest. */
  readonly level?: number;
}

/** The moves that a task adds to the record. */
export function movesOf(task: Task): readonly string[] {
  switch (task.type) {
    case 'move':
      return [...task.moves, ...(task.reply ?? [])];
    case 'watch':
    case 'predict':
      return task.moves;
    case 'tip':
    case 'read':
      return [];
  }
}

/** The table at the start of a step, however the learner got there. */
export function recordAt(lesson: Lesson, index: number): GameRecord {
  const fresh = lesson.steps[index]?.record;
  const previous = lesson.steps[index - 1];
  if (fresh || !previous) {
    return fresh ?? lesson.record;
  }
  const before = recordAt(lesson, index - 1);
  return { ...before, moves: [...before.moves, ...movesOf(previous.task)] };
}

export function isBareBlock({ game, options }: GameRecord): boolean {
  return game === 'foldalatti' && options.mode === undefined;
}

/** Moves, parted by spaces. */
export function line(moves: string): string[] {
  return moves.split(' ').filter(Boolean);
}

export function watch(moves: string, refused?: string): WatchTask {
  return { type: 'watch', moves: line(moves), refused };
}

export const SEE_THROUGH = { cutaway: true } as const;

export const READ: Task = { type: 'read' };
