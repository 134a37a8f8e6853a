import type { TFunction } from 'i18next';
import { type ReactElement, useMemo } from 'react';
import { useTranslation } from 'react-i18next';
import { isCopy, type Save, type SavedGame } from '../../../device/saves.ts';
import { withWholeDeal } from '../../../referee/deal.ts';
import type { MatchExtras } from '../../../referee/match.ts';
import type { Game } from '../../../rules/game.ts';
import { GAMES } from '../../../rules/games.ts';
import { makeRecordFile } from '../../../rules/record/file.ts';
import type { GameRecord } from '../../../rules/record/record.ts';
import { describeProblem } from '../../../words/describeProblem.ts';
import { SEAT_COLOURS, seatName } from '../../../words/wording.ts';
import { ConfirmButton } from '../../kit/fields.tsx';
import { type GameSummary, readGamePart } from '../../state/gameModule.ts';
import { openScreen } from '../../state/lazyParts.ts';
import { tableSaveId } from '../../state/navigation.ts';
import { download } from '../../state/sharing.ts';
import { continueSave } from '../play/openGame.ts';

/** It opens at the first move, to be watched through. */
function analyse(record: GameRecord): void {
  const loading = import('../analysis/opening.ts').then(({ analysisOfRecord }) => analysisOfRecord(record, []));
  void openScreen(loading, 'onTable');
}

type Preview = NonNullable<ReturnType<GameSummary['preview']>>;

/** Who won, or whose turn it is. */
function standingOf(t: TFunction, record: GameRecord, { result, toMove }: Preview, margin: MatchExtras): string {
  if (typeof result === 'string') {
    return t(`page.saves.${result}`);
  }
  if (result?.some((seat) => margin.online?.resigned.includes(seat))) {
    return t('online.saves.wonByComputer');
  }
  if (result) {
    return t('page.saves.won', { names: result.map((seat) => seatName(t, record, seat)).join(', ') });
  }
  return toMove ? t('page.saves.toMove', { name: seatName(t, record, toMove) }) : '';
}

function playersOf(t: TFunction, record: GameRecord): string[] {
  const game: Game = GAMES[record.game];
  const options = game.readOptions(record.options);
  const seats = options.ok ? game.seats(options.value) : [];
  return SEAT_COLOURS.filter((seat) => seats.includes(seat)).map((seat) => seatName(t, record, seat));
}

interface CaptionProps {
  readonly game: SavedGame;
  readonly onTable: boolean;
  readonly copy: boolean;
  readonly deleted: boolean;
}

function Caption({ game: { record, margin, over, savedAt }, onTable, copy, deleted }: CaptionProps): ReactElement {
  const { t, i18n } = useTranslation();
  const { summary } = readGamePart(record.game, 'summary');
  const { title, details } = summary.caption(t, record.options);
  const preview = useMemo(() => summary.preview(record), [summary, record]);
  const heading = [copy ? t('page.saves.copy', { title }) : title, playersOf(t, record).join(', ')]
    .filter(Boolean)
    .join(' · ');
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
        <p>{[preview && standingOf(t, record, preview, margin), progress].filter(Boolean).join(' · ')}</p>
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

export function SaveRow(props: SaveRowProps): ReactElement {
  const { t } = useTranslation();
  const { save, deleted, onDelete, onRestore } = props;
  const { game } = save;
  return (
    <li className="save" data-deleted={deleted || undefined}>
      {game.ok ? (
        <Caption game={game.value} onTable={tableSaveId() === save.id} copy={isCopy(save)} deleted={deleted} />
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
          <button type="button" className="button" onClick={() => analyse(game.value.record)}>
            {t('page.menu.analyse')}
          </button>
        )}
        <button type="button" className="button" onClick={() => download(`save-${save.id}`, exported(save))}>
          {t('page.saves.export')}
        </button>
        {/* One button asks, deletes and puts back, so that the focus stays on it. */}
        <ConfirmButton
          label={t(deleted ? 'page.saves.restore' : 'page.saves.delete')}
          question={deleted ? undefined : t('page.saves.deleteForGood')}
          onConfirm={deleted ? onRestore : onDelete}
        />
      </div>
    </li>
  );
}
