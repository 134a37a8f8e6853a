import type { TFunction } from 'i18next';
import { type ReactElement, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { deleteSave, listSaves, type Save, type SavedGame } from '../../device/saves.ts';
import { MODE_NAMES } from '../../rules/foldalatti/modes.ts';
import type { Game } from '../../rules/game.ts';
import { GAMES } from '../../rules/games.ts';
import { readLudoOptions } from '../../rules/ludo/options.ts';
import { makeRecordFile } from '../../rules/record/file.ts';
import type { GameRecord } from '../../rules/record/record.ts';
import { describeProblem } from '../../words/describeProblem.ts';
import { continueSave, replaySave, showFreePlay } from '../games.ts';
import { rulesInForce } from '../ludo/houseRules.ts';
import { SEAT_COLOURS, seatName } from '../seats.ts';
import { download } from '../sharing.ts';
import { Dialog, DialogBody } from './Dialog.tsx';
import type { DialogProps } from './Dialogs.tsx';

function titleOf(t: TFunction, { game, options }: GameRecord): string {
  const mode = MODE_NAMES.find((name) => name === options.mode);
  return game === 'foldalatti' && mode ? t(`block.mode.${mode}.name`) : t(`page.game.${game}.name`);
}

function playersOf(t: TFunction, record: GameRecord): string[] {
  const game: Game = GAMES[record.game];
  const options = game.readOptions(record.options);
  const seats = options.ok ? game.seats(options.value) : [];
  return SEAT_COLOURS.filter((seat) => seats.includes(seat)).map((seat) => seatName(t, record, seat));
}

function houseRulesOf(t: TFunction, { game, options }: GameRecord): string[] {
  const read = game === 'ludo' ? readLudoOptions(options) : null;
  return read?.ok ? rulesInForce(read.value).map((rule) => t(`ludo.rule.${rule}.name`)) : [];
}

function Caption({ game: { record, margin, over, savedAt } }: { readonly game: SavedGame }): ReactElement {
  const { t, i18n } = useTranslation();
  const count = Math.max(0, record.moves.length - margin.dealt);
  const when = new Date(savedAt).toLocaleString(i18n.language, { dateStyle: 'medium', timeStyle: 'short' });
  const progress = t(over ? 'page.saves.finished' : 'page.saves.unfinished', { count });
  return (
    <>
      <h3>{[titleOf(t, record), playersOf(t, record).join(', ')].filter(Boolean).join(' · ')}</h3>
      <small>{[...houseRulesOf(t, record), progress, when].join(' · ')}</small>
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
          <button type="button" className="button" onClick={() => replaySave(save)}>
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

export default function SavesDialog({ sitting: { session } }: DialogProps): ReactElement {
  const { t } = useTranslation();
  const [saves, setSaves] = useState(listSaves);
  const remove = ({ id }: Save): void => {
    if (session.saver?.id() === id) {
      showFreePlay();
    }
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
