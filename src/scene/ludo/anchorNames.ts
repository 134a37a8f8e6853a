import type { Seat } from '../../rules/ludo/board.ts';
import type { PawnId } from './restingPawns.ts';

export const TRAY_ANCHOR = 'ludo tray';
/** From the corner of the tray's spot, in which it lies. */
export const DIE_ANCHOR = 'ludo die';

/** The cloth beside the tray, where the rolled number stands. */
export const ROLLED_ANCHOR = 'ludo rolled';

/** The square that a walking pawn counts with this number. */
export function countAnchor(number: number): string {
  return `ludo count ${number}`;
}

/** The pawn's own outline. */
export function pawnAnchor({ colour, pawn }: PawnId): string {
  return `ludo pawn ${colour} ${pawn}`;
}

/** Round a pawn that can move: as large as a fingertip, if its neighbours leave room. */
export function reachAnchor({ colour, pawn }: PawnId): string {
  return `ludo reach ${colour} ${pawn}`;
}

export function placeAnchor(colour: Seat, place: number): string {
  return `ludo place ${colour} ${place}`;
}
