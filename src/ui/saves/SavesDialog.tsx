import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { Dialog, DialogBody } from '../dialogs/Dialog.tsx';
import type { GameProps } from '../games/gameUi.ts';
import { SaveRow } from './SaveRow.tsx';
import { useSaves } from './useSaves.ts';
import './saves.css';

export default function SavesDialog({ game }: GameProps): ReactElement {
  const { t } = useTranslation();
  const { rows, remove, restore } = useSaves(game);
  return (
    <Dialog title={t('page.saves.title')}>
      <DialogBody>
        {rows.length === 0 && <p>{t('page.saves.none')}</p>}
        <ul className="stack">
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
      </DialogBody>
    </Dialog>
  );
}
