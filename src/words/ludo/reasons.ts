// Why a pawn could not move, had to, or captured nothing: the rules that act without anything moving.
import type { TFunction } from 'i18next';
import { type Seat, SIX, YARD } from '../../rules/ludo/board.ts';
import { barredMoves } from '../../rules/ludo/duties.ts';
import { areOpponents, type Position } from '../../rules/ludo/landing.ts';
import { stuckPawns } from '../../rules/ludo/legal.ts';
import { stateShown } from '../../rules/ludo/lookBack.ts';
import { makeWalk } from '../../rules/ludo/notation.ts';
import { countsFor } from '../../rules/ludo/offers.ts';
import { diceCount } from '../../rules/ludo/options.ts';
import { playLudo } from '../../rules/ludo/play.ts';
import type { LudoRule, LudoState, PawnMove, StuckPawn } from '../../rules/ludo/state.ts';
import { getsHome, isInHouse, isOnTrack, isSharedHouse, squareOf, trackOf } from '../../rules/ludo/track.ts';
import type { LudoView } from '../../rules/ludo/view.ts';
import { describeRule } from '../../words/describeProblem.ts';
import type { TextKey } from '../texts.ts';

/** What a player would not expect to hold a pawn back. In the yard, that is whatever stops a six. */
const SURPRISES: Readonly<Record<'inYard' | 'underWay', Partial<Record<LudoRule, TextKey>>>> = {
  inYard: {
    blockade: 'ludo.why.startBlockaded',
    startTaken: 'ludo.why.sixStartTaken',
    thirdPawn: 'ludo.why.sixStartFull',
  },
  underWay: {
    blockade: 'ludo.why.oneBlockaded',
    bounceInPlace: 'ludo.why.oneBounceInPlace',
    bounceTooFar: 'ludo.why.oneBounceTooFar',
  },
};

/** The numbers that one roll can give and that would take a pawn into the house, or further in, and how many there are. */
function countsNeeded({ options, pawns }: Position, colour: Seat, from: number): { counts: string[]; count: number } {
  const track = trackOf(options);
  const places = Array.from({ length: track.last - track.house + 1 }, (_, square) => track.house + square);
  const counts = places
    .filter((place) => place > from && place - from <= SIX * diceCount(options))
    .filter((place) => isSharedHouse(track, place) || !pawns[colour].includes(place))
    .map((place) => String(place - from));
  return { counts, count: counts.length };
}

/** Said to someone who presses the pawn, or who must pass because of it. */
export function explainStuck(t: TFunction, view: LudoView, colour: Seat, { place, rule, duty }: StuckPawn): string {
  const track = trackOf(view.options);
  const needed = countsNeeded(view, colour, place);
  const why = describeRule(t, 'ludo', duty ?? rule, view.options);
  if (rule === 'overshoot') {
    return `${why} ${t('ludo.why.needs', needed)}`;
  }
  const rolled = view.dice.reduce((sum, { value }) => sum + value, 0);
  if (rule === 'needsSix' && rolled === SIX) {
    return `${why} ${t('ludo.why.sixOnOneDie')}`;
  }
  const to = place + rolled;
  const isAtTheDoor = rule === 'ownPawn' && needed.count > 0 && getsHome(track, { from: place, to });
  return isAtTheDoor ? `${why} ${t('ludo.why.toGetHome', needed)}` : why;
}

/** What holds back the pawns other than the one on `except`. Pawns that wait for a six, or are home, are no news. */
export function tellHeldBack(t: TFunction, state: LudoState, colour: Seat, except?: number): string[] {
  const track = trackOf(state.options);
  const sentences = stuckPawns(state)
    .filter(({ place }) => place !== except && !isInHouse(track, place))
    .flatMap(({ place, rule }) => {
      const key = SURPRISES[place === YARD ? 'inYard' : 'underWay'][rule];
      return rule === 'overshoot' ? t('ludo.why.oneNeeds', countsNeeded(state, colour, place)) : key ? t(key) : [];
    });
  return [...new Set(sentences)];
}

/** Why a pawn that was put down by hand goes back. `to` is the place of its own way that it was put on, if any. */
export function explainMisplaced(
  t: TFunction,
  view: LudoView,
  { colour, place: from }: { readonly colour: Seat; readonly place: number },
  to: number | null,
  owner: string,
): string {
  const stuck = view.stuck.find(({ place }) => place === from);
  if (!view.toMove || (view.phase === 'roll' && colour === view.colour)) {
    return describeRule(t, 'ludo', view.toMove ? 'mustRoll' : 'gameOver');
  }
  if (colour !== view.colour) {
    return t('ludo.dropped.notYours', { name: owner });
  }
  if (stuck || from === YARD) {
    return stuck ? explainStuck(t, view, colour, stuck) : t('ludo.dropped.start');
  }
  if (to === null || to < from) {
    return t('ludo.dropped.offItsWay');
  }
  const state = stateShown(view, view.toMove);
  const count = to - from;
  if (!countsFor(view.options, state.dice, from).includes(count)) {
    const counts = view.moves.filter((move) => move.from === from).map((move) => move.count);
    return t('ludo.dropped.distance', { count, counts: counts.sort((one, other) => one - other).map(String) });
  }
  // The count is right. A rule forbids the move, or has it end on another square.
  const played = playLudo(state, makeWalk(from, count));
  return played.ok ? t('ludo.dropped.elsewhere') : describeRule(t, 'ludo', played.detail ?? played.error, view.options);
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
