import type { Colour } from '../../../rules/foldalatti/bores.ts';
import type { Hole } from '../../../rules/foldalatti/holes.ts';
import type { BlockSeat } from '../../../rules/foldalatti/state.ts';
import type { Flag, MoveVerdict, Outlook } from '../../analysis.ts';
import type { BestPlayResult } from '../bestPlay.ts';

/**
 * What a move did to the game. Where one of the two results is not proven, `missedWin` passed a forced win by, and
 * `allowedWin` let one in that the better move keeps off for longer. `lostPeg` rests on the search's estimate alone.
 */
export type Cost =
  'threwWin' | 'threwDraw' | 'hastenedLoss' | 'delayedWin' | 'missedWin' | 'allowedWin' | 'lostPeg' | 'wastedMoves';

/** What is wrong with the played move, and not with the better one. */
export type Fault =
  | 'missedLook'
  | 'losingLook'
  | 'overlookedThreat'
  | 'openedLook'
  | 'allowedThreat'
  | 'missedThreat'
  | 'raisedOpponent'
  | 'missedUnderside'
  | 'gavePeg'
  | 'missedCapture'
  | 'leftPeg'
  | 'allowedEncircling'
  | 'spentPeg'
  | 'earlyLook'
  | 'spoiledHole';

/** A peg's place in the block. The top is depth 0. */
export interface Spot {
  readonly hole: Hole;
  readonly depth: number;
}

/** Where it lay before the move. `wentIn` is the index of its push, or null for a peg of the record's `start`. */
export interface BuriedPeg extends Spot {
  readonly colour: Colour;
  readonly wentIn: number | null;
}

/** The pegs that a side has taken and lost so far. */
export interface Takings {
  readonly taken: number;
  readonly lost: number;
}

export interface BlockFlag extends Flag {
  readonly seat: BlockSeat;
  readonly cost: Cost;
  readonly played: MoveVerdict;
  readonly better: MoveVerdict;
  readonly fault: Fault | null;
  /** The mover's takings at the end of each line, where the lines end because these have come to differ. */
  readonly takings?: { readonly played: Takings; readonly better: Takings };
  /** A flag of a hidden game is a matter of forgetting if it has a buried peg, and otherwise of planning. */
  readonly isHidden: boolean;
  readonly buried?: BuriedPeg;
}

/** A move after which a peg was taken at once, which another move would have saved. */
interface Gift {
  readonly index: number;
  readonly seat: Colour;
}

export interface BlockReview {
  readonly game: 'foldalatti';
  readonly first: BlockSeat;
  /** How the start is known to stand, even where the page cannot prove it. */
  readonly bestPlay: BestPlayResult | null;
  readonly resigned: Colour | null;
  /** How many of the first moves are Solitaire's set-up, which is not judged. */
  readonly setUp: number;
  /** One for each position, from the start to the end. */
  readonly outlooks: readonly Outlook[];
  readonly flags: readonly BlockFlag[];
  readonly gifts: readonly Gift[];
}
