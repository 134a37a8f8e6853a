import type { TFunction } from 'i18next';
import type { BlockState } from '../../../rules/foldalatti/state.ts';
import type { GameRecord } from '../../../rules/record/record.ts';
import type { Wording } from '../../messages/notices.ts';
import type { Driver } from '../../navigation/driver.ts';

/** What follows from the learner's turn. */
export type Judgement =
  | { readonly right: true; readonly reply: string | null; readonly isLast: boolean }
  | { readonly right: false; readonly line: readonly string[]; readonly why: Wording };

/** A position in which the learner has to find the right turns: a puzzle, or a mistake to be mended. */
export interface Challenge {
  readonly record: GameRecord;
  readonly title: Wording;
  readonly note: Wording;
  /** The sender's own words. */
  readonly question?: string;
  readonly praise: Wording;
  /** Whether it can be played from memory. */
  readonly mayHide: boolean;
  /** What is asked in a position where the learner is to move. */
  task(t: TFunction, state: BlockState): string;
  rightMove(state: BlockState): string;
  /** Gets the game just after the learner's turn. */
  judge(state: BlockState, record: GameRecord, signal: AbortSignal): Promise<Judgement>;
  onSolved?(): void;
  /** The one that follows, if any. */
  next?(): (() => Driver) | undefined;
}
