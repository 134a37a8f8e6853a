import type { GameTypes } from '../rules/game.ts';

/** Something to act out, and what is seen after it. */
export interface Showing<Types extends GameTypes> {
  readonly events: readonly Types['event'][];
  readonly view: Types['view'];
}

/** A person's move that is no choice. */
export interface ForcedMove {
  readonly move: string;
  /** It is made even for someone who prefers to make their only move themselves. */
  readonly always: boolean;
  /** It shows nothing and the same player goes on, so nobody waits for it. */
  readonly instant?: boolean;
}

/** What undo must know of a game that can be played hidden. */
interface HidingPolicy<Types extends GameTypes> {
  /** Whether the move that led to this position gave nothing away, and so may be undone. */
  revealedNothing(state: Types['state']): boolean;
  /** Whether this position lies inside a turn, which is undone only as a whole. */
  isMidTurn(state: Types['state']): boolean;
  /** Whether the game begins with something buried, which everybody is then shown before the first move. */
  startsBuried?(options: Types['options']): boolean;
}

/** How a game's turns are carried on, beyond its rules. */
export interface TurnPolicy<Types extends GameTypes = GameTypes> {
  /** The options as a viewer may know them, which is as the view has them. */
  optionsIn(view: Types['view']): Types['options'];
  /** Throws the dice: the move, such as `roll:6,3`, that stands for the legal move `roll`. */
  roll?(state: Types['state'], rollDie: () => number): string;
  /** How many of the first moves only set the game up, and count as none. */
  setUpLength?(view: Types['view']): number;
  forced?(state: Types['state']): ForcedMove | null;
  /** Whether this seat has its place, and moves no more while the others play on. */
  hasFinished?(state: Types['state'], seat: Types['seat']): boolean;
  /** Whether what these events show stays up until a person goes on. */
  holds?(events: readonly Types['event'][]): boolean;
  /** How the pieces of a finished game are cleared away before a rematch; null where there is nothing to clear. */
  clearing?(state: Types['state']): Showing<Types> | null;
  readonly hiding?: HidingPolicy<Types>;
}

/** The move that goes on by itself, for someone who does or does not want their only move made for them. */
export function moveMadeUnasked(forced: ForcedMove | null | undefined, playsForcedMoves: boolean): string | null {
  return forced && (forced.always || playsForcedMoves) ? forced.move : null;
}

export function isRoll(move: string): boolean {
  return move.startsWith('roll');
}
