import type { TFunction } from 'i18next';
import { useCallback, useSyncExternalStore } from 'react';
import type { ChannelState } from '../../online/channel.ts';
import type { Company, SeatState } from '../../online/protocol.ts';
import type { SocketConnection } from '../../online/socketConnection.ts';
import type { GameSetup } from '../../referee/update.ts';
import type { GameProps } from '../games/gameUi.ts';
import { SEAT_COLOURS, seatName } from '../games/seats.ts';

export interface OnlineProps extends GameProps {
  readonly connection: SocketConnection;
}

export interface OnlineState {
  readonly company: Company;
  readonly channel: ChannelState;
  readonly mine: readonly SeatState[];
  readonly free: readonly SeatState[];
  /** As the server has it, which may be ahead of the table. */
  readonly toMove: string | null;
}

const NOBODY: Company = {
  seats: [],
  watchers: 0,
  isInviter: false,
  started: false,
  offered: null,
  rematch: null,
  storageDown: false,
};

export function useOnline(connection: SocketConnection): OnlineState {
  const watch = useCallback((changed: () => void) => connection.watch(changed), [connection]);
  const company = useSyncExternalStore(watch, () => connection.company ?? NOBODY);
  const channel = useSyncExternalStore(watch, () => connection.channel);
  const toMove = useSyncExternalStore(watch, () => connection.latest?.toMove ?? null);
  const mine = company.seats.filter((seat) => seat.mine);
  return { company, channel, toMove, mine, free: company.seats.filter(({ holder }) => holder === 'free') };
}

export function nameIn(t: TFunction, { seats }: Pick<GameSetup, 'seats'>, seat: string | null): string {
  const colour = SEAT_COLOURS.find((known) => known === seat);
  return colour ? seatName(t, { seats }, colour) : '';
}

/** A person's name, also while a computer stands in for them. */
export function nameOf(t: TFunction, { seat, name }: SeatState): string {
  return nameIn(t, { seats: { [seat]: { name: name ?? '' } } }, seat);
}
