import * as v from 'valibot';
import { type GameRecord, occupantSchema } from '../../rules/record/record.ts';
import { announceLot } from '../../scene/table/lot.ts';
import { startGame } from './openGame.ts';
import { withOnlinePlay } from './openOnline.ts';

/** A seat as it is chosen in Play. `far` is a person who gets an invitation. */
export const chosenSeatSchema = v.object({ ...occupantSchema.entries, far: v.optional(v.boolean()) });
export type ChosenSeat = v.InferOutput<typeof chosenSeatSchema>;

export function isFar(seat: ChosenSeat | null | undefined): boolean {
  return Boolean(seat?.far && !seat.level);
}

/** Starts a game whose first player was drawn by lot: at this device or, with anybody far away, online. Says whether it opened. */
export function startWithSeats(
  record: GameRecord & { seats?: Readonly<Record<string, ChosenSeat>> },
): Promise<boolean> {
  const chosen = Object.entries<ChosenSeat>(record.seats ?? {});
  const seats = Object.fromEntries(chosen.map(([seat, { far: _far, ...occupant }]) => [seat, occupant]));
  const here = chosen.filter(([, seat]) => !seat.level && !seat.far).map(([seat]) => seat);
  announceLot();
  return chosen.some(([, seat]) => isFar(seat))
    ? withOnlinePlay((online) => online.hostGame({ ...record, seats }, here))
    : startGame({ ...record, seats });
}
