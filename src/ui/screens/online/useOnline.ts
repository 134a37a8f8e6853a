import type { TFunction } from 'i18next';
import { useCallback, useEffect, useSyncExternalStore } from 'react';
import type { ChannelState } from '../../../online/channel.ts';
import type { Roster, SeatState } from '../../../online/protocol.ts';
import type { SocketConnection } from '../../../online/socketConnection.ts';
import type { GameSetup } from '../../../referee/update.ts';
import { useTable } from '../../../scene/table/tableState.ts';
import { SEAT_COLOURS, seatName } from '../../../words/wording.ts';
import type { GameProps } from '../../state/activeGame.ts';
import { topLayer, useNavigation, waitsForDialog } from '../../state/navigation.ts';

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
}

const NOBODY: Roster = {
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
  const roster = useSyncExternalStore(watch, () => connection.roster ?? NOBODY);
  const channel = useSyncExternalStore(watch, () => connection.channel);
  const toMove = useSyncExternalStore(watch, () => connection.latest?.toMove ?? null);
  const mine = roster.seats.filter((seat) => seat.mine);
  return { roster, channel, toMove, mine, free: roster.seats.filter(({ holder }) => holder === 'free') };
}

export function nameIn(t: TFunction, { seats }: Pick<GameSetup, 'seats'>, seat: string | null): string {
  const colour = SEAT_COLOURS.find((known) => known === seat);
  return colour ? seatName(t, { seats }, colour) : '';
}

/** A person's name, also while a computer stands in for them. */
export function nameOf(t: TFunction, { seat, name }: SeatState): string {
  return nameIn(t, { seats: { [seat]: { name: name ?? '' } } }, seat);
}

/** Of a longer absence from an open game only the end is played back: a round or two. */
const MOST_PLAYED_BACK = 16;
/** Time to find the table before anything moves on it, in milliseconds. */
const LEAD_IN = 300;

function watchVisibility(changed: () => void): () => void {
  document.addEventListener('visibilitychange', changed);
  return () => document.removeEventListener('visibilitychange', changed);
}

export function useTabHidden(): boolean {
  return useSyncExternalStore(watchVisibility, () => document.hidden);
}

/** Moves that arrive are held back until the table can be seen. */
export function usePlayback({ connection }: OnlineProps): void {
  const mustMemorise = connection.latest?.setup.view === 'memory';
  const isTabHidden = useTabHidden();
  const isDrawn = useTable((table) => table.surface !== 'loading');
  const isCovered = useNavigation((navigation) => waitsForDialog(topLayer(navigation)));
  const canSee = isDrawn && !isTabHidden && !isCovered;

  useEffect(() => {
    if (!canSee) {
      return undefined;
    }
    const timer = setTimeout(() => {
      connection.release(mustMemorise && connection.seats.length > 0 ? undefined : MOST_PLAYED_BACK);
    }, LEAD_IN);
    return () => {
      clearTimeout(timer);
      connection.hold();
    };
  }, [canSee, mustMemorise, connection]);

  useEffect(() => {
    const check = (): void => (document.hidden ? undefined : connection.check());
    const stopWatching = watchVisibility(check);
    window.addEventListener('online', check);
    window.addEventListener('offline', check);
    return () => {
      stopWatching();
      window.removeEventListener('online', check);
      window.removeEventListener('offline', check);
    };
  }, [connection]);
}
