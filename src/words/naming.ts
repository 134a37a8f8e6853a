/** How a review's sentences name the players and the moves of its game. */
export interface Naming {
  seat(seat: string): string;
  /** A short phrase for a move in the position before the record's move at this index. */
  move(index: number, move: string): string;
}

/** A flagged move in words. A sentence that does not apply is empty. */
export interface ToldFlag {
  /** A few words, as a person would name the move. */
  readonly title: string;
  /** What it did to the game. */
  readonly cost: string;
  /** Why it did that. */
  readonly why: string;
  /** The better move and its reason, which is held back while the user looks for it. */
  readonly better: string;
  /** In a hidden game, whether it was a matter of forgetting or of planning. */
  readonly memory: string | null;
}
