// Why a pawn could not move, had to, or captured nothing: the rules that act without anything moving.
import type { TFunction } from 'i18next';
import { type Seat, YARD } from '../../rules/ludo/board.ts';
import { barredMoves } from '../../rules/ludo/duties.ts';
import { areOpponents, type Position } from '../../rules/ludo/landing.ts';
import { stuckPawns } from '../../rules/ludo/legal.ts';
import type { LudoRule, LudoState, PawnMove, StuckPawn } from '../../rules/ludo/state.ts';
import { hasHouseSquares, isInHouse, isOnTrack, isSharedHouse, squareOf, trackOf } from '../../rules/ludo/track.ts';
import { describeRule } from '../../words/describeProblem.ts';

/** What a player would not expect to hold a pawn back. */
const SURPRISING: readonly LudoRule[] = ['overshoot', 'blockade', 'bounceInPlace', 'bounceTooFar'];

/** The numbers that would take a pawn into the house, or further in, and how many there are. */
function countsNeeded({ options, pawns }: Position, colour: Seat, from: number): { counts: string[]; count: number } {
  const track = trackOf(options);
  const places = Array.from({ length: track.last - track.house + 1 }, (_, square) => track.house + square);
  const counts = places
    .filter((place) => place > from && (isSharedHouse(track, place) || !pawns[colour].includes(place)))
    .map((place) => String(place - from));
  return { counts, count: counts.length };
}

/** Said to someone who presses the pawn, or who must pass because of it. */
export function explainStuck(t: TFunction, position: Position, colour: Seat, { place, rule, duty }: StuckPawn): string {
  if (rule !== 'overshoot') {
    return describeRule(t, 'ludo', duty ?? rule);
  }
  const why = hasHouseSquares(trackOf(position.options)) ? t('ludo.why.pastHouse') : describeRule(t, 'ludo', rule);
  return `${why} ${t('ludo.why.needs', countsNeeded(position, colour, place))}`;
}

/** What holds back the pawns other than the one on `except`. Pawns that wait in the yard or the house are no news. */
export function tellHeldBack(t: TFunction, state: LudoState, colour: Seat, except?: number): string[] {
  const track = trackOf(state.options);
  const sentences = stuckPawns(state)
    .filter(({ place, rule }) => place !== except && !isInHouse(track, place) && SURPRISING.includes(rule))
    .map(({ place, rule }) => {
      if (rule === 'overshoot') {
        return t('ludo.why.oneNeeds', countsNeeded(state, colour, place));
      }
      if (rule === 'blockade') {
        return t(place === YARD ? 'ludo.why.startBlockaded' : 'ludo.why.oneBlockaded');
      }
      return t(rule === 'bounceInPlace' ? 'ludo.why.oneBounceInPlace' : 'ludo.why.oneBounceTooFar');
    });
  return [...new Set(sentences)];
}

export function tellDuties(t: TFunction, state: LudoState): string[] {
  return [...new Set(barredMoves(state).values())].map((duty) => describeRule(t, 'ludo', duty));
}

/** Why the pawns of other colours that still stand where a move ended were not captured. */
export function tellSpared(
  t: TFunction,
  { options, pawns }: Position,
  { colour, to }: PawnMove,
  nameOf: (seat: Seat) => string,
): string[] {
  const track = trackOf(options);
  const square = squareOf(track, colour, to);
  const isThere = (other: Seat): boolean =>
    other !== colour &&
    pawns[other].some((place) => isOnTrack(track, place) && squareOf(track, other, place) === square);
  return options.players
    .filter((other) => isOnTrack(track, to) && isThere(other))
    .map((other) => {
      if (!areOpponents(options, colour, other)) {
        return t('ludo.why.partner');
      }
      return t(square === track.starts[other] ? 'ludo.why.safeStart' : 'ludo.why.star', { name: nameOf(other) });
    });
}
