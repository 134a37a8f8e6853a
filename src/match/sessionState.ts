import type { Hint } from '../players/thinking.ts';
import type { GameTypes } from '../rules/game.ts';
import type { GameRecord } from '../rules/record/record.ts';

/** A game is played and saved; a replay is only watched; in free play and lessons nothing moves of its own accord. */
export type Role = 'game' | 'replay' | 'free' | 'lesson';

/** Why a press did nothing: the rule that it breaks, or what the table is waiting for. */
export type Refusal<Rule> =
  | { readonly move: string; readonly why: 'rule'; readonly rule: Rule }
  | { readonly move: string; readonly why: 'computer' | 'holding' | 'replay' | 'full' };

/** What the table has finished showing. Scores and words follow this, so that they never run ahead of it. */
export interface Shown<Types extends GameTypes> {
  readonly view: Types['view'];
  /** The events of the move that led here; none after a jump. */
  readonly events: readonly Types['event'][];
  readonly toMove: Types['seat'] | null;
  readonly moveCount: number;
}

/** All that the page may know of a game in progress. */
export interface SessionState<Types extends GameTypes = GameTypes> {
  readonly record: GameRecord;
  /** The moves that redo or a replay would play. */
  readonly undone: readonly string[];
  /** The position after the latest move, which the scene may still be acting out. */
  readonly view: Types['view'];
  readonly shown: Shown<Types>;
  /** The moves that a person may make right now: none while anything else goes on. */
  readonly legal: readonly string[];
  /** A move is being shown, or one is about to be made of its own accord. */
  readonly busy: boolean;
  readonly computerToMove: boolean;
  /** The move that is about to be made of its own accord. */
  readonly pointing: string | null;
  /** A look stays up until `goOn`. */
  readonly holding: boolean;
  readonly dealing: boolean;
  /** An unfinished memory game. */
  readonly secret: boolean;
  readonly canUndo: boolean;
  /** A replay is playing on by itself. */
  readonly running: boolean;
  /** The serial tells one refusal from the next, even with the same words. */
  readonly refusal: (Refusal<Types['rule']> & { readonly serial: number }) | null;
  readonly hint: Hint | 'thinking' | null;
  readonly unsaved: boolean;
  /** The computer player keeps failing; `goOn` tries it again. */
  readonly stalled: boolean;
}

/** The move of a hint that has arrived. */
export function advisedMove(hint: SessionState['hint']): string | null {
  return hint && hint !== 'thinking' ? hint.move : null;
}
