import { useEffect, useSyncExternalStore } from 'react';
import { useTable } from '../../scene/table/tableState.ts';
import { currentScreen, useNavigation } from '../navigation/navigation.ts';
import type { OnlineProps } from './useOnline.ts';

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

/** Moves are acted out only while the table can be seen, and wait meanwhile. */
export function usePlayback({ game: { presenter }, connection }: OnlineProps): void {
  const mustMemorise = connection.latest?.setup.view === 'memory';
  const isTabHidden = useTabHidden();
  const isDrawn = useTable((table) => table.surface !== 'loading');
  const isCovered = useNavigation((navigation) => Boolean(currentScreen(navigation)?.dialog));
  const canSee = isDrawn && !isTabHidden && !(mustMemorise && isCovered);

  useEffect(() => {
    if (!canSee) {
      if (mustMemorise) {
        presenter.pause();
      }
      return undefined;
    }
    const timer = setTimeout(() => {
      connection.release(mustMemorise && connection.seats.length > 0 ? undefined : MOST_PLAYED_BACK);
      if (mustMemorise) {
        presenter.resume();
      }
    }, LEAD_IN);
    return () => {
      clearTimeout(timer);
      connection.hold();
    };
  }, [canSee, mustMemorise, connection, presenter]);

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
