// Words that both games, and several screens, put together in the same way.
import type { TFunction } from 'i18next';
import { adviceKeyOf } from '../players/reasons.ts';
import type { Hint } from '../players/thinking.ts';
import type { ToldRefusal } from '../presenter/presenterState.ts';
import type { GameId } from '../rules/game.ts';
import type { GameRecord } from '../rules/record/record.ts';
import { describeRule } from './describeProblem.ts';
import { isolate } from './isolate.ts';

export const SEAT_COLOURS = ['red', 'black', 'green', 'yellow', 'blue'] as const;
export type SeatColour = (typeof SEAT_COLOURS)[number];

/** The name that was typed for a seat, or else its colour. */
export function seatName(t: TFunction, game: Pick<GameRecord, 'seats'>, seat: SeatColour): string {
  const occupant = game.seats?.[seat];
  return isolate(occupant?.name ?? '') || t(occupant?.level ? `page.computerSeat.${seat}` : `page.seat.${seat}`);
}

export function describeHint(t: TFunction, { reason, count }: Hint): string {
  return t(adviceKeyOf(reason), { count });
}

export function describeRefusal(t: TFunction, game: GameId, refusal: ToldRefusal): string {
  return refusal.why === 'rule' ? describeRule(t, game, refusal.rule) : t(`page.refusal.${refusal.why}`);
}
