import type { TFunction } from 'i18next';
import { GARDEN_PATH, HOUSE, isOnTrack, SEATS, type Seat, squareOf, YARD } from '../../rules/ludo/board.ts';
import type { Capture, PawnMove } from '../../rules/ludo/state.ts';
import type { LudoView } from '../../rules/ludo/view.ts';

/** People count squares and steps from 1. */
export function numbersOf(colour: Seat, place: number): { square: number; step: number } {
  return { square: squareOf(colour, place) + 1, step: place - GARDEN_PATH + 1 };
}

export function countByColour(captures: readonly Capture[]): { colour: Seat; count: number }[] {
  return SEATS.map((colour) => ({
    colour,
    count: captures.filter((capture) => capture.colour === colour).length,
  })).filter(({ count }) => count > 0);
}

function outcome(t: TFunction, { colour, to, captures }: PawnMove): string[] {
  if (to === HOUSE) {
    return [t('ludo.pawn.toHouse')];
  }
  return [
    t(isOnTrack(to) ? 'ludo.pawn.toTrack' : 'ludo.pawn.toPath', numbersOf(colour, to)),
    ...countByColour(captures).map(({ colour, count }) => t(`ludo.pawn.captures.${colour}`, { count })),
  ];
}

export function describeOutcome(t: TFunction, move: PawnMove): string {
  return outcome(t, move).join(' ');
}

/** The name of a pawn's button: which pawn it is, and what its move does. */
export function nameMovable(t: TFunction, move: PawnMove, moveCount: number): string {
  const { colour, from } = move;
  const onBoard = t(isOnTrack(from) ? 'ludo.pawn.moveOnTrack' : 'ludo.pawn.moveOnPath', numbersOf(colour, from));
  const rest = moveCount > 1 ? t('ludo.pawn.choices', { count: moveCount }) : describeOutcome(t, move);
  return `${from === YARD ? t('ludo.pawn.enter') : onBoard} ${rest}`;
}

export function nameStuck(t: TFunction, colour: Seat, place: number): string {
  if (place === YARD || place === HOUSE) {
    return t(place === YARD ? 'ludo.pawn.stuckInYard' : 'ludo.pawn.stuckInHouse');
  }
  return t(isOnTrack(place) ? 'ludo.pawn.stuckOnTrack' : 'ludo.pawn.stuckOnPath', numbersOf(colour, place));
}

/** A word or two on what is special about a move, if anything is. */
export function noteOn(t: TFunction, { captures, to, kind }: PawnMove): string | undefined {
  if (captures.length > 0) {
    return t('ludo.tool.captures');
  }
  if (to === HOUSE) {
    return t('ludo.tool.house');
  }
  return kind === 'bounce' || kind === 'stopShort' ? t(`ludo.tool.${kind}`) : undefined;
}

/** A move in a few words, for a hint. */
export function nameMove(t: TFunction, move: string, view: LudoView): string {
  const planned = view.moves.find((legal) => legal.move === move);
  if (!planned) {
    return move === 'pass' ? t('ludo.hint.pass') : '';
  }
  const { colour, from, count } = planned;
  if (from === YARD) {
    return t('ludo.hint.enter');
  }
  return t(isOnTrack(from) ? 'ludo.hint.onTrack' : 'ludo.hint.onPath', { ...numbersOf(colour, from), by: count });
}
