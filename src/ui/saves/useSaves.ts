import { useCallback, useEffect, useState } from 'react';
import { deleteSave, listSaves, restoreSave, type Save } from '../../device/saves.ts';
import { onStoredElsewhere } from '../../device/storage.ts';
import type { ActiveGame } from '../games/gameUi.ts';
import { closeSave } from '../games/openGame.ts';
import { notify } from '../messages/notices.ts';
import { tableDriver } from '../navigation/navigation.ts';
import { type ListedSave, updateList } from './saveList.ts';

interface Saves {
  readonly rows: readonly ListedSave[];
  remove(save: Save): void;
  restore(save: Save): void;
}

/** The saves, kept up to date while computers play on behind the list, or another tab does. */
export function useSaves({ connection }: ActiveGame): Saves {
  const [rows, setRows] = useState(() => updateList([], listSaves()));
  const refresh = useCallback(() => {
    const stored = listSaves();
    setRows((before) => updateList(before, stored));
  }, []);
  useEffect(() => connection.subscribe(refresh), [connection, refresh]);
  useEffect(() => onStoredElsewhere(refresh), [refresh]);

  function remove({ id }: Save): void {
    closeSave(id);
    deleteSave(id);
    tableDriver()?.keepSafe?.();
    refresh();
  }

  function restore(save: Save): void {
    notify(restoreSave(save) ? null : { kind: 'error', text: (t) => t('page.saves.noRoom') });
    refresh();
  }

  return { rows, remove, restore };
}
