// Words that both games, and several screens, put together in the same way.
import type { TFunction } from 'i18next';
import { adviceKeyOf } from '../players/reasons.ts';
import type { Hint } from '../players/thinking.ts';
import type { ToldRefusal } from '../presenter/presenterState.ts';
import type { GameSetup } from '../referee/update.ts';
import type { GameRecord, Occupant } from '../rules/record/record.ts';
import { describeRule } from './describeProblem.ts';
import { isolate, lettersOf } from './isolate.ts';

export const SEAT_COLOURS = ['red', 'black', 'green', 'yellow', 'blue'] as const;
export type SeatColour = (typeof SEAT_COLOURS)[number];

/** The name that was typed for a seat, if anything of it can be seen. */
export function typedName(occupant: Occupant | undefined): string {
  return occupant?.name && lettersOf(occupant.name) ? isolate(occupant.name) : '';
}

/** The name that was typed for a seat, or else its colour. One that another player goes by gets the colour too. */
export function seatName(t: TFunction, { seats = {} }: Pick<GameRecord, 'seats'>, seat: SeatColour): string {
  const plainName = (colour: SeatColour): string =>
    typedName(seats[colour]) || t(seats[colour]?.level ? `page.computerSeat.${colour}` : `page.seat.${colour}`);
  const name = plainName(seat);
  const isShared = SEAT_COLOURS.some(
    (other) => other !== seat && other in seats && lettersOf(plainName(other)) === lettersOf(name),
  );
  return isShared && typedName(seats[seat]) ? `${name} (${t(`page.seat.${seat}`)})` : name;
}

export function describeHint(t: TFunction, { reason, count }: Hint): string {
  return t(adviceKeyOf(reason), { count });
}

export function describeRefusal(t: TFunction, { game, options }: GameSetup, refusal: ToldRefusal): string {
  const { why } = refusal;
  if (why === 'rule') {
    return describeRule(t, game, refusal.rule, options);
  }
  return t(why === 'notYourSeat' || why === 'seatsFree' ? `onlineProblem.${why}` : `page.refusal.${why}`);
}
