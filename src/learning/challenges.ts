import type { TFunction } from 'i18next';
import { forcesWin, winningMoves } from '../players/foldalatti/forced.ts';
import { type ListedPuzzle, puzzlesOf } from '../puzzles/collection.ts';
import { type Puzzle, stateOf, turnsLeftOf } from '../puzzles/puzzle.ts';
import { longestDefence, refute } from '../puzzles/replies.ts';
import type { Colour } from '../rules/foldalatti/bores.ts';
import { MODES, type Mode } from '../rules/foldalatti/modes.ts';
import type { BlockState } from '../rules/foldalatti/state.ts';
import type { GameRecord } from '../rules/record/record.ts';
import type { Wording } from '../words/texts.ts';
import { today, usePractice } from './progress.ts';

/** What follows from the learner's turn. */
export type Judgement =
  | { readonly right: true; readonly reply: string | null }
  | { readonly right: false; readonly line: readonly string[]; readonly why: Wording };

/** A puzzle as it is put to the learner. */
export interface Challenge {
  readonly record: GameRecord;
  readonly title: Wording;
  readonly note: Wording;
  readonly task: Wording;
  /** The sender's own words. */
  readonly question?: string;
  /** Whether it can be played from memory. */
  readonly mayHide: boolean;
  /** How many turns the learner still has, in a position where they are to move. */
  turnsLeft(state: BlockState): number;
  rightMove(state: BlockState): string;
  /** Gets the game just after the learner's turn. */
  judge(state: BlockState): Judgement;
  onSolved?(): void;
  /** Gets the moves so far, after each of the learner's turns and at the solution. */
  onTried?(moves: readonly string[]): void;
  /** A new hint was given, or the analysis opened, before the solution. */
  onHelped?(): void;
}

export function describeTask(t: TFunction, mode: Mode, side: Colour, within: number): string {
  return MODES[mode].solo
    ? t('learn.puzzle.solveIn', { count: within })
    : t('learn.puzzle.winsIn', { name: t(`page.seat.${side}`), count: within });
}

/** "Red wins in two": every move that still wins in time is right, and the longest defence answers it. */
export function puzzleChallenge({ record, within, answers }: Puzzle): Omit<Challenge, 'note'> {
  const start = stateOf(record);
  if (!start) {
    throw new Error('A puzzle was proven from a record that the rules refuse.');
  }
  const { mover: side, options } = start;
  const { solo } = MODES[options.mode];
  const turnsLeft = (state: BlockState): number => turnsLeftOf(start, within, state);

  function judge(state: BlockState): Judgement {
    const left = turnsLeft(state);
    if (forcesWin(state, side, left)) {
      return { right: true, reply: state.ending || solo ? null : longestDefence(state, left) };
    }
    const { line, flaw, count } = refute(state, side, left);
    return { right: false, line, why: (t) => t(`learn.puzzle.flaw.${flaw}`, { moves: count }) };
  }

  return {
    record,
    title: (t) => t(`block.mode.${options.mode}.name`),
    mayHide: record.moves.length === 0 && options.start !== undefined,
    task: (t) => describeTask(t, options.mode, side, within),
    turnsLeft,
    rightMove: (state) => (state.turns === start.turns ? answers : winningMoves(state, turnsLeft(state)))[0] ?? 'pass',
    judge,
  };
}

/** A puzzle that ships. Solving it is noted. That of the day is an ordinary one once its day is over. */
export function listedChallenge(puzzle: ListedPuzzle, wasDaily: boolean): Challenge {
  const { id, number } = puzzle;
  const date = today();
  const isDaily = (): boolean => wasDaily && date === today();
  return {
    ...puzzleChallenge(puzzle),
    note: (t) => (isDaily() ? t('learn.puzzle.daily') : t('learn.puzzle.number', { number })),
    onSolved: () =>
      usePractice.setState(({ solved, daily }) => ({
        solved: solved.includes(id) ? solved : [...solved, id],
        daily: isDaily() ? date : daily,
      })),
  };
}

/** The first one that is not solved, from this number on and then from the beginning. */
export function nextPuzzle(mode: Mode, from = 1): ListedPuzzle | undefined {
  const open = puzzlesOf(mode).filter(({ id }) => !usePractice.getState().solved.includes(id));
  return open.find(({ number }) => number >= from) ?? open[0];
}
