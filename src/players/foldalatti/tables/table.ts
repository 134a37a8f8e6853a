import type { Position } from '../search/position.ts';

/** One mode, solved. */
export interface Table {
  readonly bytes: number;
  /** Does a little more of the solving, and says whether any is left. Only a table that is slow to solve has this. */
  solveFurther?(): boolean;
  /**
   * For a position after the opening, the turns to the end with best play and no turn limit: above 0 if the mover
   * wins, below 0 if the mover loses, and 0 if neither can force a win.
   */
  distanceOf(position: Position): number;
  /** Where no win can be forced in the turns left: the sign of the mover's result, or null if that is not known. */
  leadAtLimit(position: Position, turnsLeft: number): number | null;
}
