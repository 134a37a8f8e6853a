import type { Bores, Colour, Tally } from './bores.ts';
import type { Facing, Hole } from './holes.ts';
import type { Fate } from './modes.ts';
import type { BlockOptions } from './options.ts';
import type { HolesByFace, Verdict } from './verdicts.ts';

export type BlockSeat = Colour | 'solo';
export type Direction = 'left' | 'right';

export interface FallenPeg {
  readonly colour: Colour;
  readonly fate: Fate;
}

export interface Push {
  readonly type: 'pushed';
  readonly hole: Hole;
  readonly colour: Colour;
  readonly fallen: FallenPeg | null;
}

interface Look {
  readonly type: 'looked';
  readonly by: BlockSeat;
  readonly verdict: Verdict;
}

interface Pass {
  readonly type: 'passed';
  readonly by: Colour;
}

/** The rod goes through these bores in this order. Their pegs are listed top first. */
export interface Rodding {
  readonly type: 'rodded';
  readonly bores: readonly { readonly hole: Hole; readonly pegs: readonly FallenPeg[] }[];
}

export interface Ending {
  readonly result: Colour | 'draw' | 'solved';
  readonly reason: 'captives' | 'emptyHand' | 'look' | 'finalCount' | 'turnLimit' | 'passes' | 'resigned';
  /** The figures that the result rests on: a verdict's scores, or else the pegs taken from the opponent. */
  readonly scores: Tally;
  readonly counted: HolesByFace;
}

export type BlockEvent =
  | Push
  | Look
  | Pass
  | Rodding
  | { readonly type: 'encircled'; readonly colour: Colour; readonly holes: readonly Hole[] }
  | { readonly type: 'turned'; readonly by: Colour; readonly direction: Direction }
  | { readonly type: 'ended'; readonly ending: Ending };

export interface BlockState {
  readonly options: BlockOptions;
  readonly bores: Bores;
  readonly hand: Tally;
  /** Pegs of each colour that are captive or out of the game. */
  readonly lost: Tally;
  readonly facing: Facing;
  /** Without meaning in Solitaire. */
  readonly mover: Colour;
  /** What the mover owes: a turn, the quarter turn that follows one, or the rod after encircling. */
  readonly phase: 'turn' | 'turning' | 'rod';
  /** Pushes, looks and passes so far. */
  readonly turns: number;
  readonly passesInARow: number;
  readonly latestPush: Readonly<Record<Colour, Hole | null>>;
  /** The latest move that was not a quarter turn. */
  readonly latest: Push | Look | Pass | Rodding | null;
  readonly ending: Ending | null;
}

export type BlockRule =
  | 'gameOver'
  | 'unknownMove'
  | 'mustTurn'
  | 'mustRod'
  | 'noTurnDue'
  | 'noRodDue'
  | 'opening'
  | 'setUp'
  | 'emptyHand'
  | 'noRepeat'
  | 'justUsed'
  | 'noLook'
  | 'mustPlay'
  | 'needsColour'
  | 'needlessColour';
