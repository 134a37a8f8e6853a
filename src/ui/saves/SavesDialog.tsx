import { lazy, type ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { ONLINE_SAVE } from '../../device/saves.ts';
import { storedKeys } from '../../device/storage.ts';
import { Dialog, DialogBody } from '../dialogs/Dialog.tsx';
import { ErrorBoundary } from '../frame/ErrorBoundary.tsx';
import type { GameProps } from '../games/gameUi.ts';
import { reportUnloaded } from '../messages/notices.ts';
import { Backup } from './Backup.tsx';
import { SaveRow } from './SaveRow.tsx';
import { useSaves } from './useSaves.ts';
import './saves.css';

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
        <Backup />
      </DialogBody>
    </Dialog>
  );
}
