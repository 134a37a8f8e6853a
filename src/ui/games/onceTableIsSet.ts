import { useTable } from '../../scene/table/tableState.ts';
import type { Driver } from '../navigation/driver.ts';

type Running = Pick<Driver, 'game' | 'resume' | 'pause' | 'close'>;

/** Holds a game for as long as its pieces are loading, so that no computer or dealer plays unseen. */
export function onceTableIsSet({ game, resume, pause, close }: Running): Running {
  let stopWatching: (() => void) | undefined;
  const follow = (): void => (useTable.getState().surface === 'loading' ? pause() : resume());
  return {
    game,
    resume() {
      stopWatching?.();
      stopWatching = useTable.subscribe((now, before) => now.surface !== before.surface && follow());
      follow();
    },
    pause() {
      stopWatching?.();
      pause();
    },
    close() {
      stopWatching?.();
      close();
    },
  };
}
