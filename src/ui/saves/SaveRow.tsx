import { type ReactElement, useMemo, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { Save, SavedGame } from '../../device/saves.ts';
import { withWholeDeal } from '../../referee/deal.ts';
import { makeRecordFile } from '../../rules/record/file.ts';
import { describeProblem } from '../../words/describeProblem.ts';
import { describeRecord } from '../games/describeRecord.ts';
import { continueSave, showReplay } from '../games/openGame.ts';
import { previewOf } from '../games/previews.tsx';
import { tableDriver } from '../navigation/navigation.ts';
import { download } from '../sharing/sharing.ts';

interface CaptionProps {
  readonly game: SavedGame;
  readonly onTable: boolean;
  readonly deleted: boolean;
}

function Caption({ game: { record, over, savedAt }, onTable, deleted }: CaptionProps): ReactElement {
  const { t, i18n } = useTranslation();
  const { title, players, details } = describeRecord(t, record);
  const preview = useMemo(() => previewOf(t, record), [t, record]);
  const heading = [title, players.join(', ')].filter(Boolean).join(' · ');
  const count = preview?.moveCount ?? record.moves.length;
  const progress = t(over ? 'page.saves.finished' : 'page.saves.unfinished', { count });
  const when = new Date(savedAt).toLocaleString(i18n.language, { dateStyle: 'medium', timeStyle: 'short' });
  return (
    <>
      <span className="save-picture" aria-hidden>
        {preview?.picture}
      </span>
      <div className="save-words">
        <h3>{deleted ? t('page.saves.deleted', { title: heading }) : heading}</h3>
        <p>{[preview?.standing, progress].filter(Boolean).join(' · ')}</p>
        <small>{[onTable ? t('page.saves.onTable') : when, ...details].join(' · ')}</small>
      </div>
    </>
  );
}

/** A sound save gives only its record, as its margin holds rolls to come. A damaged one goes as it is. */
function exported({ game, text }: Save): string {
  return game.ok ? makeRecordFile(withWholeDeal(game.value.record, game.value.margin)) : text;
}

interface SaveRowProps {
  readonly save: Save;
  readonly deleted: boolean;
  readonly onDelete: () => void;
  readonly onRestore: () => void;
}

/** One button asks, deletes and puts back, so that the focus stays on it. */
function DeleteButton({ deleted, onDelete, onRestore }: SaveRowProps): ReactElement {
  const { t } = useTranslation();
  const [sure, setSure] = useState(false);
  const press = (): void => {
    setSure(!sure && !deleted);
    if (deleted) {
      onRestore();
    } else if (sure) {
      onDelete();
    }
  };
  const asking = sure ? 'deleteForGood' : 'delete';
  return (
    <button type="button" className={sure ? 'button danger' : 'button'} onClick={press} onBlur={() => setSure(false)}>
      {t(`page.saves.${deleted ? 'restore' : asking}`)}
    </button>
  );
}

export function SaveRow(props: SaveRowProps): ReactElement {
  const { t } = useTranslation();
  const { save, deleted } = props;
  const { game } = save;
  return (
    <li className="save" data-deleted={deleted || undefined}>
      {game.ok ? (
        <Caption game={game.value} onTable={tableDriver()?.saveId?.() === save.id} deleted={deleted} />
      ) : (
        <div className="save-words">
          <h3>{deleted ? t('page.saves.deleted', { title: t('page.saves.damaged') }) : t('page.saves.damaged')}</h3>
          <small>{describeProblem(t, game.error)}</small>
        </div>
      )}
      <div className="row">
        {game.ok && !deleted && (
          <button type="button" className="button primary" onClick={() => continueSave(save)}>
            {t(game.value.over ? 'page.saves.show' : 'page.saves.continue')}
          </button>
        )}
        {game.ok && !deleted && (game.value.over || game.value.record.view !== 'memory') && (
          <button type="button" className="button" onClick={() => showReplay(game.value.record)}>
            {t('page.tool.replay')}
          </button>
        )}
        <button type="button" className="button" onClick={() => download(`save-${save.id}`, exported(save))}>
          {t('page.saves.export')}
        </button>
        <DeleteButton {...props} />
      </div>
    </li>
  );
}
