import { useEffect, useState } from 'react';
import { useTable } from '../../scene/table/tableState.ts';
import { watchForUpdates } from './updates.ts';

let watching = false;

/** The way to a new version, once one is waiting. Storing the app waits until the table is drawn. */
export function useUpdate(): (() => void) | null {
  const drawn = useTable((table) => table.surface !== 'loading');
  const [update, setUpdate] = useState<{ apply: () => void } | null>(null);
  useEffect(() => {
    if (drawn && !watching) {
      watching = true;
      watchForUpdates((apply) => setUpdate({ apply }));
    }
  }, [drawn]);
  return update?.apply ?? null;
}
