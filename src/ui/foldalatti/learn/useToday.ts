import { useSyncExternalStore } from 'react';
import { today } from '../../../learning/progress.ts';

/** A timer for midnight would be late on a device that has slept, so the date is looked at this often. In milliseconds. */
const CHECK_TIME = 10_000;

function watchDate(onChange: () => void): () => void {
  const timer = setInterval(onChange, CHECK_TIME);
  document.addEventListener('visibilitychange', onChange);
  return () => {
    clearInterval(timer);
    document.removeEventListener('visibilitychange', onChange);
  };
}

/** Today's date, which draws the component again when it changes. */
export function useToday(): string {
  return useSyncExternalStore(watchDate, today);
}
