import { useCallback, useEffect, useSyncExternalStore } from 'react';
import type { SocketConnection } from '../../../online/socketConnection.ts';
import { useTable } from '../../../scene/table/tableState.ts';
import { useGameState } from '../../state/activeGame.ts';
import { topLayer, useNavigation, waitsForDialog } from '../../state/navigation.ts';
import { isAbandoned, type OnlineProps, useOnline } from './useOnline.ts';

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

function mostPlayedBack({ latest, seats }: SocketConnection): number {
  return latest?.setup.view === 'memory' && seats.length > 0 ? Number.POSITIVE_INFINITY : MOST_PLAYED_BACK;
}

/** How many of the moves that this device missed the table has still to show. */
export function useMissedMoves({ game, connection }: OnlineProps): number {
  const watch = useCallback((changed: () => void) => connection.watch(changed), [connection]);
  const upTo = useSyncExternalStore(watch, () => connection.missedUpTo);
  const { shown } = useGameState(game);
  const { roster } = useOnline(connection);
  return isAbandoned(roster) ? 0 : Math.min(Math.max(0, upTo - shown.moveCount), mostPlayedBack(connection));
}

export function skipToLatest({ game, connection }: OnlineProps): void {
  connection.release(1);
  game.presenter.skip();
}

/** Moves that arrive are held back until the table can be seen. Those of a game that everybody has resigned are never shown. */
export function usePlayback({ game, connection }: OnlineProps): void {
  const { roster, toMove } = useOnline(connection);
  const isTabHidden = useTabHidden();
  const isDrawn = useTable((table) => table.surface !== 'loading');
  const isCovered = useNavigation((navigation) => waitsForDialog(topLayer(navigation)));
  const skips = isAbandoned(roster);
  const shows = isDrawn && !isTabHidden && !isCovered && !(skips && toMove !== null);

  useEffect(() => {
    if (!shows) {
      return undefined;
    }
    const timer = setTimeout(
      () => (skips ? skipToLatest({ game, connection }) : connection.release(mostPlayedBack(connection))),
      LEAD_IN,
    );
    return () => {
      clearTimeout(timer);
      connection.hold();
    };
  }, [shows, skips, game, connection]);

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
