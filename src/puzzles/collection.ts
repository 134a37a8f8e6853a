import type { Solution } from '../players/thinking.ts';
import { MODE_NAMES, type Mode } from '../rules/foldalatti/modes.ts';
import { type Layout, type Puzzle, recordOf } from './puzzle.ts';
import found from './puzzles.json' with { type: 'json' };

/** One of the puzzles that ship. */
export interface ListedPuzzle extends Puzzle {
  readonly mode: Mode;
  /** From 1, in its mode's order. */
  readonly number: number;
  /** Its position, so that stored progress still fits if the list changes. */
  readonly id: string;
}

const FOUND: Readonly<Record<Mode, readonly (Layout & Solution)[]>> = found;

/** The shortest first, and among those the ones whose wrong moves tempt least. */
export function puzzlesOf(mode: Mode): ListedPuzzle[] {
  return FOUND[mode].map(({ within, answers, ...layout }, index) => ({
    record: recordOf(mode, layout),
    within,
    answers,
    mode,
    number: index + 1,
    id: `${mode} ${layout.holes}`,
  }));
}

export function allPuzzles(): ListedPuzzle[] {
  return MODE_NAMES.flatMap(puzzlesOf);
}

const DAY_IN_MS = 24 * 60 * 60 * 1000;
/** A prime: stepping by it visits every puzzle before any comes again, and changes the mode each day. */
const DAILY_STEP = 61;

/** The same for everyone whose own calendar shows this date. It is a win in two or three. */
export function puzzleOfDay(date: Date): ListedPuzzle | undefined {
  const day = Date.UTC(date.getFullYear(), date.getMonth(), date.getDate()) / DAY_IN_MS;
  const puzzles = allPuzzles().filter(({ within }) => within === 2 || within === 3);
  return puzzles.at((day * DAILY_STEP) % puzzles.length);
}
