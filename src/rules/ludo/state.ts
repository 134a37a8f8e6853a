import type { Pawns, Seat } from './board.ts';
import type { LudoOptions } from './options.ts';

export interface Capture {
  readonly colour: Seat;
  readonly pawn: number;
  /** Where it stood, counted from its own start. */
  readonly from: number;
}

/** All that one pawn's move does. */
export interface PawnMove {
  /** As the record writes it: `enter` or `12+4`. */
  readonly move: string;
  readonly kind: 'enter' | 'walk' | 'bounce' | 'stopShort';
  readonly colour: Seat;
  /** Its index. Of the pawns in the yard, or of two on one place, the first moves. */
  readonly pawn: number;
  readonly from: number;
  readonly to: number;
  /** The rolled number that it is played with; six for entering. */
  readonly count: number;
  /** Every place stepped on after `from`, ending with `to`. A bounce steps on the house. */
  readonly path: readonly number[];
  readonly captures: readonly Capture[];
}

/** A house rule that makes some moves compulsory. Any other move then breaks `mustMove`. */
export type Duty = 'clearStart' | 'mustEnter' | 'mustCapture';

/** A pawn that the dice on the table cannot move. */
export interface StuckPawn {
  readonly pawn: number;
  readonly place: number;
  readonly rule: LudoRule;
  /** The dice would move it, but this duty asks for another move. */
  readonly duty?: Duty;
}

type ExtraRoll = 'entered' | 'six';

/** `by` is the seat that acts, and `colour` whose pawns it moves: they differ once a partner has finished. */
export type LudoEvent =
  | {
      readonly type: 'rolled';
      readonly by: Seat;
      readonly dice: readonly number[];
      /** Which of three tries it is, from 1. */
      readonly attempt?: number;
    }
  | ({ readonly type: 'moved'; readonly by: Seat } & PawnMove)
  | {
      readonly type: 'passed';
      readonly by: Seat;
      readonly colour: Seat;
      /** `declined` if a pawn could have entered; else what stops the leading pawn that is not home. */
      readonly why: LudoRule | 'declined';
      /** Which of three tries has missed, from 1. */
      readonly attempt?: number;
    }
  | { readonly type: 'extraRoll'; readonly by: Seat; readonly why: ExtraRoll }
  | { readonly type: 'finished'; readonly colour: Seat /** From 1. */; readonly rank: number }
  | { readonly type: 'ended'; readonly result: readonly Seat[] };

export interface LudoState {
  readonly options: LudoOptions;
  readonly pawns: Pawns;
  readonly mover: Seat;
  /** The latest roll, as it was thrown. It stays until the next one. */
  readonly rolled: readonly number[];
  /** The dice not yet used. With none, a roll is due. */
  readonly dice: readonly number[];
  /** What the latest roll has earned so far. */
  readonly extraRoll: ExtraRoll | null;
  /** Under `threeTries`, how many of this turn's are gone. A six or a move ends them all. */
  readonly triesUsed?: number;
  /** The colours that are all home, in the order in which they got there. */
  readonly finished: readonly Seat[];
  readonly result: readonly Seat[] | null;
}

export type LudoRule =
  | 'gameOver'
  | 'unknownMove'
  | 'mustRoll'
  | 'alreadyRolled'
  | 'oneDie'
  | 'twoDice'
  | 'badRoll'
  | 'mustMove'
  | 'needsSix'
  | 'emptyYard'
  | 'startTaken'
  | 'noPawn'
  | 'inHouse'
  | 'notRolled'
  | 'sumOnly'
  | 'ownPawn'
  | 'thirdPawn'
  | 'noRoom'
  | 'blockade'
  | 'overshoot'
  | 'bounceInPlace'
  | 'bounceTooFar';
