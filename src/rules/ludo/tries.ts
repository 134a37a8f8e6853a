import { YARD } from './board.ts';
import { colourMoved } from './offers.ts';
import type { LudoState } from './state.ts';
import { isSettled, trackOf } from './track.ts';

export const TRIES = 3;

/** Which try at a six the roll in hand, or the one that is due, is: from 1. A pawn that could walk leaves none. */
export function attemptOf(state: LudoState): number | undefined {
  const { options, triesUsed = 0 } = state;
  if (!options.threeTries || triesUsed >= TRIES || state.result) {
    return undefined;
  }
  const places = state.pawns[colourMoved(state)];
  const isIdle = places.every((place) => place === YARD || isSettled(trackOf(options), places, place));
  return isIdle ? triesUsed + 1 : undefined;
}
