import type { TFunction } from 'i18next';
import type { GameRecord } from '../../rules/record/record.ts';
import { isolate } from '../../words/isolate.ts';

export const SEAT_COLOURS = ['red', 'black', 'green', 'yellow', 'blue'] as const;
export type SeatColour = (typeof SEAT_COLOURS)[number];

/** The name that was typed for a seat, or else its colour. */
export function seatName(t: TFunction, game: Pick<GameRecord, 'seats'>, seat: SeatColour): string {
  const occupant = game.seats?.[seat];
  return isolate(occupant?.name ?? '') || t(occupant?.level ? `page.computerSeat.${seat}` : `page.seat.${seat}`);
}
