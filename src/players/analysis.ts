export type Outcome = 'win' | 'draw' | 'loss';

/** What one legal move leads to with best play, for its maker. */
export interface MoveVerdict {
  readonly move: string;
  /** Left out where nothing is proven. Solitaire's is always a win. */
  readonly outcome?: Outcome;
  /** Both sides' turns to the end, this one included. Left out of a draw. */
  readonly turns?: number;
}

/** How many of both sides' turns are the mover's own, as the page counts them. */
export function ownTurnsOf(turns: number): number {
  return Math.ceil(turns / 2);
}

/** A quick look answers within a moment, and a deep one may prove more. */
export type Effort = 'quick' | 'deep';

/** Who is winning a position. Where nothing is proven, a position of the block has no field at all. */
export interface Outlook {
  /** The block with best play: the winner's seat, or `draw`. */
  readonly result?: string;
  /** Both sides' turns until then. In Solitaire, the fewest moves left. */
  readonly turns?: number;
  /** Ludo: each seat's chance to come first. */
  readonly chances?: Readonly<Record<string, number>>;
}

/** A move that a review has something to say about. */
export interface Flag {
  /** Its index in the record's moves. */
  readonly index: number;
  /** What "Show it" plays out. Each line starts with the move in question, and ends once the difference can be seen. */
  readonly lines: { readonly played: readonly string[]; readonly better: readonly string[] };
}
