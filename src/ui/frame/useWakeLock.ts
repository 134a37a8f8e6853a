import { useEffect } from 'react';
import { useStore } from 'zustand';
import { keepScreenAwake } from '../../device/wakeLock.ts';
import type { ActiveGame } from '../games/gameUi.ts';

/** Keeps the screen on while a game is being played, and not in free play or after its end. */
export function useWakeLock({ presenter }: ActiveGame, role: string): void {
  const playing = useStore(presenter.store, ({ shown }) => shown.toMove !== null) && role !== 'free';
  useEffect(() => {
    if (!playing) {
      return undefined;
    }
    const awake = new AbortController();
    keepScreenAwake(awake.signal);
    return () => awake.abort();
  }, [playing]);
}
