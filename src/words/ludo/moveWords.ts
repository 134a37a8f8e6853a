import type { TFunction } from 'i18next';
import { SEATS, type Seat, YARD } from '../../rules/ludo/board.ts';
import type { Capture, PawnMove } from '../../rules/ludo/state.ts';
import { getsHome, isInHouse, isOnTrack, isSharedHouse, squareOf, type Track } from '../../rules/ludo/track.ts';
import type { LudoView } from '../../rules/ludo/view.ts';

/** People count squares and steps from 1. */
export function numbersOf(track: Track, colour: Seat, place: number): { square: number; step: number } {
  return { square: squareOf(track, colour, place) + 1, step: place - track.ownPlaces + 1 };
}

/** Which kind of square a place is, as the keys of its texts end. It is neither the yard nor a shared house. */
export function kindOf(track: Track, place: number): 'Track' | 'Path' | 'HouseSquare' {
  if (isOnTrack(track, place)) {
    return 'Track';
  }
  return isInHouse(track, place) ? 'HouseSquare' : 'Path';
}

export function countByColour(captures: readonly Capture[]): { colour: Seat; count: number }[] {
  return SEATS.map((colour) => ({
    colour,
    count: captures.filter((capture) => capture.colour === colour).length,
  })).filter(({ count }) => count > 0);
}

function outcome(t: TFunction, track: Track, { colour, to, captures }: PawnMove): string[] {
  if (isSharedHouse(track, to)) {
    return [t('ludo.pawn.toHouse')];
  }
  return [
    t(`ludo.pawn.to${kindOf(track, to)}`, numbersOf(track, colour, to)),
    ...countByColour(captures).map(({ colour, count }) => t(`ludo.pawn.captures.${colour}`, { count })),
  ];
}

export function describeOutcome(t: TFunction, track: Track, move: PawnMove): string {
  return outcome(t, track, move).join(' ');
}

/** The name of a pawn's button: which pawn it is, and what its move does. */
export function nameMovable(t: TFunction, track: Track, move: PawnMove, moveCount: number): string {
  const { colour, from } = move;
  const onBoard = t(`ludo.pawn.moveOn${kindOf(track, from)}`, numbersOf(track, colour, from));
  const rest = moveCount > 1 ? t('ludo.pawn.choices', { count: moveCount }) : describeOutcome(t, track, move);
  return `${from === YARD ? t('ludo.pawn.enter') : onBoard} ${rest}`;
}

export function nameStuck(t: TFunction, track: Track, colour: Seat, place: number): string {
  if (place === YARD || isSharedHouse(track, place)) {
    return t(place === YARD ? 'ludo.pawn.stuckInYard' : 'ludo.pawn.stuckInHouse');
  }
  return t(`ludo.pawn.stuckOn${kindOf(track, place)}`, numbersOf(track, colour, place));
}

/** A word or two on what is special about a move, if anything is. */
export function noteOn(t: TFunction, track: Track, move: PawnMove): string | undefined {
  const { captures, kind } = move;
  if (captures.length > 0) {
    return t('ludo.tool.captures');
  }
  if (getsHome(track, move)) {
    return t('ludo.tool.house');
  }
  return kind === 'bounce' || kind === 'stopShort' ? t(`ludo.tool.${kind}`) : undefined;
}

/** A move in a few words, for a hint. The board shows no numbers, so the pawn is the one that is marked on it. */
export function nameMove(t: TFunction, move: string, view: LudoView): string {
  const planned = view.moves.find((legal) => legal.move === move);
  if (!planned) {
    return move === 'pass' ? t('ludo.hint.pass') : '';
  }
  return planned.from === YARD ? t('ludo.hint.enter') : t('ludo.hint.walk', { count: planned.count });
}
