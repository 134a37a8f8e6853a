import { type ReactElement, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { deleteSave, listSaves, type Save, type SavedGame } from '../../device/saves.ts';
import { makeRecordFile } from '../../rules/record/file.ts';
import { describeProblem } from '../../words/describeProblem.ts';
import { describeRecord } from '../games/describeRecord.ts';
import { closeSave, continueSave, showReplay } from '../games/openGame.ts';
import { download } from '../sharing/sharing.ts';
import { Dialog, DialogBody } from './Dialog.tsx';

function Caption({ game: { record, margin, over, savedAt } }: { readonly game: SavedGame }): ReactElement {
  const { t, i18n } = useTranslation();
  const { title, players, details } = describeRecord(t, record);
  const count = Math.max(0, record.moves.length - margin.dealt);
  const when = new Date(savedAt).toLocaleString(i18n.language, { dateStyle: 'medium', timeStyle: 'short' });
  const progress = t(over ? 'page.saves.finished' : 'page.saves.unfinished', { count });
  return (
    <>
      <h3>{[title, players.join(', ')].filter(Boolean).join(' · ')}</h3>
      <small>{[...details, progress, when].join(' · ')}</small>
    </>
  );
}

function SaveRow({ save, onDelete }: { readonly save: Save; readonly onDelete: () => void }): ReactElement {
  const { t } = useTranslation();
  const [sure, setSure] = useState(false);
  const { game } = save;
  return (
    <li className="save">
      {game.ok ? (
        <Caption game={game.value} />
      ) : (
        <>
          <h3>{t('page.saves.damaged')}</h3>
          <small>{describeProblem(t, game.error)}</small>
        </>
      )}
      <div className="row">
        {game.ok && (
          <button type="button" className="button primary" onClick={() => continueSave(save)}>
            {t(game.value.over ? 'page.saves.show' : 'page.saves.continue')}
          </button>
        )}
        {game.ok && (game.value.over || game.value.record.view !== 'memory') && (
          <button type="button" className="button" onClick={() => showReplay(game.value.record)}>
            {t('page.tool.replay')}
          </button>
        )}
        <button type="button" className="button" onClick={() => download(`save-${save.id}`, exported(save))}>
          {t('page.saves.export')}
        </button>
        <button
          type="button"
          className={sure ? 'button danger' : 'button'}
          onClick={sure ? onDelete : () => setSure(true)}
          onBlur={() => setSure(false)}
        >
          {t(sure ? 'page.saves.deleteForGood' : 'page.saves.delete')}
        </button>
      </div>
    </li>
  );
}

/** A sound save gives only its record, as its margin holds rolls to come. A damaged one goes as it is. */
function exported({ game, text }: Save): string {
  return game.ok ? makeRecordFile(game.value.record) : text;
}

export default function SavesDialog(): ReactElement {
  const { t } = useTranslation();
  const [saves, setSaves] = useState(listSaves);
  const remove = ({ id }: Save): void => {
    closeSave(id);
    deleteSave(id);
    setSaves(listSaves());
  };
  return (
    <Dialog title={t('page.saves.title')}>
      <DialogBody>
        {saves.length === 0 && <p>{t('page.saves.none')}</p>}
        <ul className="stack">
          {saves.map((save) => (
            <SaveRow key={save.id} save={save} onDelete={() => remove(save)} />
          ))}
        </ul>
      </DialogBody>
    </Dialog>
  );
}
