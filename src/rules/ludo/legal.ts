import { YARD } from './board.ts';
import { barredMoves } from './duties.ts';
import { makeWalk } from './notation.ts';
import { colourMoved, countsFor, offeredMoves, tryEnter, tryWalk } from './offers.ts';
import type { LudoRule, LudoState, StuckPawn } from './state.ts';
import { isInHouse, isSettled, type Track, trackOf } from './track.ts';

export function legalMoves(state: LudoState): string[] {
  if (state.result) {
    return [];
  }
  if (state.dice.length === 0) {
    return ['roll'];
  }
  const offered = offeredMoves(state);
  const barred = barredMoves(state, offered);
  return barred.size === 0 ? offered : offered.filter((move) => !barred.has(move));
}

/** Why the unused dice offer the pawn on this place no move, or null if they offer one. */
export function ruleAgainst(state: LudoState, place: number): LudoRule | null {
  if (isSettled(trackOf(state.options), state.pawns[colourMoved(state)], place)) {
    return 'inHouse';
  }
  const landings =
    place === YARD
      ? [tryEnter(state)]
      : countsFor(state.options, state.dice, place).map((count) => tryWalk(state, place, count));
  const rules = landings.filter((landing) => typeof landing === 'string');
  return rules.length === landings.length ? (rules[0] ?? null) : null;
}

/**
 * The place of the pawn that a player would most like to move, and so the one that a pass is about: the leading pawn
 * that is not home, even if it waits in the yard.
 */
export function mostWanted(track: Track, places: readonly number[]): number {
  return Math.max(...places.filter((place) => !isInHouse(track, place)));
}

export function stuckPawns(state: LudoState): StuckPawn[] {
  const offered = offeredMoves(state);
  const barred = barredMoves(state, offered);
  return state.pawns[colourMoved(state)].flatMap((place, pawn): StuckPawn[] => {
    const rule = ruleAgainst(state, place);
    if (rule) {
      return [{ pawn, place, rule }];
    }
    const own =
      place === YARD ? ['enter'] : countsFor(state.options, state.dice, place).map((count) => makeWalk(place, count));
    const duties = own.filter((move) => offered.includes(move)).map((move) => barred.get(move));
    const [duty] = duties;
    return duty && !duties.includes(undefined) ? [{ pawn, place, rule: 'mustMove', duty }] : [];
  });
}
