// The first load's whole part in online play. The rest comes when one of these needs it.
import * as v from 'valibot';
import { ONLINE_SAVE } from '../../../device/saves.ts';
import { type GameRecord, type Occupant, occupantSchema } from '../../../rules/record/record.ts';
import { announceLot } from '../../../scene/table/lot.ts';
import { whileLoading } from '../../kit/loading.tsx';
import { loadOrReport } from '../../state/lazyParts.ts';
import { startGame } from '../play/openGame.ts';
import type * as OnlinePlay from './opening.ts';

/** Says whether a game was put on the table. */
export async function withOnlinePlay(open: (online: typeof OnlinePlay) => Promise<boolean>): Promise<boolean> {
  const online = await loadOrReport(import('./opening.ts'));
  return online ? whileLoading(open(online)) : false;
}

/** Goes back to an online game that was on the table. Says no for any other save. */
export async function returnToOnlineGame(saveId: string): Promise<boolean> {
  return (
    saveId.startsWith(ONLINE_SAVE) && withOnlinePlay((online) => online.reopenGame(saveId.slice(ONLINE_SAVE.length)))
  );
}

/**
 * A seat as it is chosen in Play. `far` is a person who gets an invitation. `name` is always a person's, and waits for
 * them while a computer has the seat.
 */
export const chosenSeatSchema = v.object({
  ...occupantSchema.entries,
  computerName: occupantSchema.entries.name,
  far: v.optional(v.boolean()),
});
export type ChosenSeat = v.InferOutput<typeof chosenSeatSchema>;

export function isFar(seat: ChosenSeat | null | undefined): boolean {
  return Boolean(seat?.far && !seat.level);
}

function occupantOf({ name: personName, computerName, level }: ChosenSeat): Occupant {
  const name = level ? computerName : personName;
  return { ...(name && { name }), ...(level && { level }) };
}

/** Starts a game whose first player was drawn by lot: at this device or, with anybody far away, online. Says whether it opened. */
export function startWithSeats(
  record: GameRecord & { seats?: Readonly<Record<string, ChosenSeat>> },
): Promise<boolean> {
  const chosen = Object.entries<ChosenSeat>(record.seats ?? {});
  const seats = Object.fromEntries(chosen.map(([seat, occupant]) => [seat, occupantOf(occupant)]));
  const here = chosen.filter(([, seat]) => !seat.level && !seat.far).map(([seat]) => seat);
  announceLot();
  return chosen.some(([, seat]) => isFar(seat))
    ? withOnlinePlay((online) => online.hostGame({ ...record, seats }, here))
    : startGame({ ...record, seats });
}
