import type { GameRecord } from '../rules/record/record.ts';
import type { Effort, MoveVerdict, Outlook } from './analysis.ts';
import type { BlockReview } from './foldalatti/review/findings.ts';
import type { LudoReview } from './ludo/review.ts';

export type Review = BlockReview | LudoReview;

/** What the analysis table asks of a game. Long answers pause now and then, and give null if their signal aborts. */
export interface Analyst {
  /** Every legal move after the record's last, in the rules' order. None once the game is over. */
  verdicts?(record: GameRecord, effort: Effort, signal?: AbortSignal): Promise<MoveVerdict[] | null>;
  /** The positions after `from` moves, and after each further one up to the last. */
  outlooks(record: GameRecord, from: number, signal?: AbortSignal): Promise<Outlook[] | null>;
  /** Of the whole record, finished or not. */
  review(record: GameRecord, signal?: AbortSignal): Promise<Review | null>;
}
