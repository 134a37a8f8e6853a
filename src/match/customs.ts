import type { Settings } from '../device/settings.ts';
import type { GameTypes } from '../rules/game.ts';

/** How a game is carried on at the table, beyond its rules. */
export interface Customs<Types extends GameTypes = GameTypes> {
  /** Every quick press counts, and the animation catches up. */
  readonly unpaced?: boolean;
  /** Throws the dice: the move, such as `roll:6,3`, that stands for the legal move `roll`. */
  roll?(state: Types['state']): string;
  /** A person's move that is no choice, and goes on by itself. */
  forced?(state: Types['state'], settings: Settings): string | null;
  /** Whether what these events show stays up until a person goes on. */
  holds?(events: readonly Types['event'][]): boolean;
  /** In a memory game: whether a move that led to this position gave nothing away, and so may be undone. */
  isQuiet?(state: Types['state']): boolean;
  /** In a memory game: whether this position lies inside a turn, which is undone only as a whole. */
  isMidTurn?(state: Types['state']): boolean;
}
