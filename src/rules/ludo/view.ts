import type { Pawns, Seat } from './board.ts';
import { barredMoves } from './duties.ts';
import { legalMoves, stuckPawns } from './legal.ts';
import { parseMove } from './notation.ts';
import { colourMoved } from './offers.ts';
import { diceCount, type LudoOptions } from './options.ts';
import { planMove } from './pawnMove.ts';
import type { Duty, LudoState, PawnMove, StuckPawn } from './state.ts';
import { attemptOf } from './tries.ts';

export interface SeenDie {
  readonly value: number;
  readonly used: boolean;
}

/** Nothing is hidden in Ludo: this is the position, with all that the rules say about it worked out. */
export interface LudoView {
  readonly options: LudoOptions;
  readonly pawns: Pawns;
  /** How many dice are thrown. */
  readonly diceCount: 1 | 2;
  /** The latest roll, which lies on the table until the next. Empty before the first. */
  readonly dice: readonly SeenDie[];
  readonly phase: 'roll' | 'move' | 'over';
  /** The seat to act, and the colour whose pawns it moves. Null once the game is over. */
  readonly toMove: Seat | null;
  readonly colour: Seat | null;
  /** Each legal move of a pawn, once. */
  readonly moves: readonly PawnMove[];
  readonly canPass: boolean;
  /** After a roll, the pawns of `colour` that cannot move. */
  readonly stuck: readonly StuckPawn[];
  /** The duties that leave fewer moves than the dice offer, if any do. */
  readonly duties?: readonly Duty[];
  /** Which of three tries at a six is due, or has just missed: from 1. */
  readonly attempt?: number;
  readonly finished: readonly Seat[];
  readonly result: readonly Seat[] | null;
}

function seenDice({ rolled, dice }: LudoState): SeenDie[] {
  // With one die left of a double, it is the second.
  const isUnused = (value: number, index: number): boolean =>
    dice.length === rolled.length || (dice.includes(value) && index === rolled.lastIndexOf(value));
  return rolled.map((value, index) => ({ value, used: !isUnused(value, index) }));
}

function pawnMoves(state: LudoState): PawnMove[] {
  return legalMoves(state).flatMap((move) => {
    const parsed = parseMove(move);
    const planned = parsed?.type === 'enter' || parsed?.type === 'walk' ? planMove(state, parsed) : null;
    return planned?.ok ? [planned.value] : [];
  });
}

export function viewLudo(state: LudoState): LudoView {
  const { options, pawns, finished, result } = state;
  const playing = state.dice.length > 0 ? 'move' : 'roll';
  const duties = playing === 'move' ? [...new Set(barredMoves(state).values())] : [];
  const attempt = attemptOf(state);
  return {
    options,
    pawns,
    diceCount: diceCount(options),
    dice: seenDice(state),
    phase: result ? 'over' : playing,
    toMove: result ? null : state.mover,
    colour: result ? null : colourMoved(state),
    moves: pawnMoves(state),
    canPass: legalMoves(state).includes('pass'),
    stuck: playing === 'move' ? stuckPawns(state) : [],
    ...(duties.length > 0 && { duties }),
    ...(attempt && { attempt }),
    finished,
    result,
  };
}
