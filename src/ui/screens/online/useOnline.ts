import type { TFunction } from 'i18next';
import { useCallback, useSyncExternalStore } from 'react';
import type { ChannelState } from '../../../online/channel.ts';
import { type Action, isInPlay, type Roster, type SeatState } from '../../../online/protocol.ts';
import type { SocketConnection } from '../../../online/socketConnection.ts';
import type { Departures } from '../../../referee/match.ts';
import type { GameSetup } from '../../../referee/update.ts';
import { SEAT_COLOURS, seatName } from '../../../words/wording.ts';
import type { GameProps } from '../../state/activeGame.ts';

export interface OnlineProps extends GameProps {
  readonly connection: SocketConnection;
}

export interface OnlineState {
  readonly roster: Roster;
  readonly channel: ChannelState;
  readonly mine: readonly SeatState[];
  readonly free: readonly SeatState[];
  /** As the server has it, which may be ahead of the table. */
  readonly toMove: string | null;
  readonly unanswered: readonly Action[];
}

const NOBODY: Roster = {
  seats: [],
  watchers: 0,
  isInviter: false,
  started: false,
  offered: null,
  requests: [],
  ownRequest: null,
  rematch: null,
  storageDown: false,
};

export function useOnline(connection: SocketConnection): OnlineState {
  const watch = useCallback((changed: () => void) => connection.watch(changed), [connection]);
  const roster = useSyncExternalStore(watch, () => connection.roster ?? NOBODY);
  const channel = useSyncExternalStore(watch, () => connection.channel);
  const toMove = useSyncExternalStore(watch, () => connection.latest?.toMove ?? null);
  const unanswered = useSyncExternalStore(watch, () => connection.unanswered);
  const mine = roster.seats.filter((seat) => seat.mine);
  return { roster, channel, toMove, unanswered, mine, free: roster.seats.filter(({ holder }) => holder === 'free') };
}

export function nameIn(t: TFunction, { seats }: Pick<GameSetup, 'seats'>, seat: string | null): string {
  const colour = SEAT_COLOURS.find((known) => known === seat);
  return colour ? seatName(t, { seats }, colour) : '';
}

/** A person's name, also while a computer stands in for them. */
export function nameOf(t: TFunction, { seats }: Pick<Roster, 'seats'>, seat: string): string {
  return nameIn(t, { seats: Object.fromEntries(seats.map((state) => [state.seat, { name: state.name ?? '' }])) }, seat);
}

/** The seat that this device's private link would bring it, unless it has that seat already. */
export function seatOnOffer({ offered, seats }: Roster): string | null {
  return seats.some(({ seat, mine }) => mine && seat === offered) ? null : offered;
}

/** Everybody has resigned, and only computers play on. */
export function isAbandoned({ seats }: Roster): boolean {
  return seats.some(({ holder }) => holder === 'resigned') && !seats.some(isInPlay);
}

export function departuresIn(roster: Roster | null): Departures {
  const seatsThat = (fit: (seat: SeatState) => boolean): string[] =>
    roster?.seats.filter(fit).map(({ seat }) => seat) ?? [];
  return {
    resigned: seatsThat(({ holder }) => holder === 'resigned'),
    replaced: seatsThat(({ holder }) => holder === 'resigned' || holder === 'standIn'),
    borrowed: seatsThat(({ borrowed }) => borrowed),
  };
}
