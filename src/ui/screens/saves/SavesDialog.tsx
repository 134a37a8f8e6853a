import { Download } from 'lucide-react';
import { lazy, type ReactElement, useCallback, useEffect, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { makeBackup } from '../../../device/backup.ts';
import { askToKeepStorage } from '../../../device/persistence.ts';
import { deleteSave, listSaves, ONLINE_SAVE, restoreSave, type Save } from '../../../device/saves.ts';
import { onStoredElsewhere, storedKeys } from '../../../device/storage.ts';
import { Dialog, DialogBody } from '../../kit/Dialog.tsx';
import { FileButton } from '../../kit/fields.tsx';
import { ErrorBoundary } from '../../kit/loading.tsx';
import { notify } from '../../kit/notices.tsx';
import type { ActiveGame, GameProps } from '../../state/activeGame.ts';
import { reportUnloaded } from '../../state/lazyParts.ts';
import { tableScreen } from '../../state/navigation.ts';
import { download, localDate } from '../../state/sharing.ts';
import { closeSave } from '../play/openGame.ts';
import { openFile, restoreFile } from './openFile.ts';
import { SaveRow } from './SaveRow.tsx';
import { type ListedSave, updateList } from './saveList.ts';
import './saves.css';

interface Saves {
  readonly rows: readonly ListedSave[];
  remove(save: Save): void;
  restore(save: Save): void;
}

/** The saves, kept up to date while computers play on behind the list, or another tab does. */
function useSaves({ connection }: ActiveGame): Saves {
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
    tableScreen()?.keepSafe?.();
    refresh();
  }

  function restore(save: Save): void {
    notify(restoreSave(save) ? null : { kind: 'error', text: (t) => t('page.saves.noRoom') });
    refresh();
  }

  return { rows, remove, restore };
}

function backUp(): void {
  // Another tab may have written over the save that the unsaved moves on the table were meant for.
  tableScreen()?.keepSafe?.();
  download(`foldalatti-backup-${localDate()}`, makeBackup());
}

/** Says how safe the browser's storage is, and carries all of it to a file and back. */
function Backup({ hasOnlineGames }: { readonly hasOnlineGames: boolean }): ReactElement {
  const { t } = useTranslation();

  const [isKept, setKept] = useState(false);
  useEffect(() => void askToKeepStorage().then(setKept), []);
  return (
    <section className="stack">
      <h3>{t('backup.title')}</h3>
      <small>{t(isKept ? 'backup.kept' : 'backup.atRisk')}</small>
      {hasOnlineGames && <small>{t('backup.online')}</small>}
      <div className="row">
        <button type="button" className="button" onClick={backUp}>
          <Download aria-hidden />
          {t('backup.export')}
        </button>
        <FileButton label={t('backup.import')} className="button" onFile={restoreFile} />
      </div>
    </section>
  );
}

const OnlineSaves = lazy(() => import('../online/OnlineSaves.tsx'));

export default function SavesDialog({ game }: GameProps): ReactElement {
  const { t } = useTranslation();
  const { rows, remove, restore } = useSaves(game);
  const hasOnlineGames = storedKeys(ONLINE_SAVE).length > 0;
  return (
    <Dialog title={t('page.saves.title')}>
      <DialogBody>
        {rows.length === 0 && !hasOnlineGames && <p>{t('page.saves.none')}</p>}
        <ul className="stack">
          {hasOnlineGames && (
            <ErrorBoundary onFailure={reportUnloaded}>
              <OnlineSaves />
            </ErrorBoundary>
          )}
          {rows.map(({ save, deleted }) => (
            <SaveRow
              key={save.id}
              save={save}
              deleted={deleted}
              onDelete={() => remove(save)}
              onRestore={() => restore(save)}
            />
          ))}
        </ul>
        <div className="row">
          <FileButton label={t('page.menu.openFile')} className="button" onFile={openFile} />
        </div>
        <Backup hasOnlineGames={hasOnlineGames} />
      </DialogBody>
    </Dialog>
  );
}
