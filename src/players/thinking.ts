import type { GameRecord } from '../rules/record/record.ts';
import type { Outcome } from './analysis.ts';
import type { Reason } from './reasons.ts';

export interface Hint {
  readonly move: string;
  /** For the mover, where the position is solved. */
  readonly outcome?: Outcome;
  /** Why this move: `adviceKeyOf` gives its text. */
  readonly reason: Reason;
  /** The number in that text, if it has one. */
  readonly count?: number;
}

/** A forced win for the seat to move. */
export interface Solution {
  /** Its own turns that this takes, and no fewer. */
  readonly within: number;
  /** All the first moves that win so soon. */
  readonly answers: readonly string[];
}

/** All that a game's computer players offer. Records are valid, and the same arguments give the same answer. */
export interface Thinking {
  /** Solves what questions about this position will need. Others are answered meanwhile, and an abort loses no work. */
  prepare(record: GameRecord, signal?: AbortSignal): Promise<void>;
  /** Whether `choose` would first have to do what `prepare` does. */
  needsPreparing?(record: GameRecord, level: number): boolean;
  /** The move of a computer of this level, from 1. Never asked for a roll, nor once the game is over. */
  choose(record: GameRecord, level: number, seed: number): string;
  hint(record: GameRecord): Hint;
  /** The fewest pushes and looks that solve a Solitaire from its set-up. */
  par?(record: GameRecord): number | null;
  /** The shortest forced win, if it is short enough to be a puzzle. */
  solve?(record: GameRecord): Solution | null;
}
