import { Bot, ChevronDown, Crown, EyeOff, History, Repeat } from 'lucide-react';
import { type ReactElement, type ReactNode, use, useEffect, useRef, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { countResult } from '../../../device/results.ts';
import { type ResultRow, seatsForNextLevel, withResignedLast } from '../../../results/standings.ts';
import { SEAT_COLOURS, seatName } from '../../../words/wording.ts';
import { Stars } from '../../kit/Stars.tsx';
import { type GameProps, type ResultProps, useGameState } from '../../state/activeGame.ts';
import { PAGE_ACTIONS } from '../actions.ts';
import { Panel } from '../frame/Panel.tsx';
import { useDepartures } from './departures.ts';
import { type Scoring, ScoringNow } from './ResultSlot.tsx';
import './result.css';

interface ResultCardProps<Seat extends string> extends ResultProps {
  /** Best first. Keep them constant. */
  readonly standings: readonly ResultRow<Seat>[];
  /** A seat's mark and name. */
  readonly label: (seat: Seat) => ReactNode;
  /** The level of this game's strongest computer. */
  readonly topLevel: number;
  readonly rematch: { readonly label: string; readonly run: () => void };
  /** After a see-through game, starts the real one. */
  readonly playHidden?: () => void;
}

/** How many games each seat has won against these same players. Null for a game that is not scored. */
function useGamesWon(
  { game, saveId }: ResultProps,
  standings: readonly ResultRow[],
  scoring: Scoring,
): Record<string, number> | null {
  const { record, setup } = useGameState(game);
  const [wins, setWins] = useState<Record<string, number> | null>(null);
  useEffect(() => {
    if (record && scoring) {
      const winners = standings.filter(({ won }) => won).map(({ seat }) => seat);
      setWins(countResult({ record, seats: setup.seats, winners, save: saveId, ...scoring }));
    }
  }, [record, setup, standings, saveId, scoring]);
  return wins;
}

function Standings<Seat extends string>(props: ResultCardProps<Seat>): ReactElement {
  const { t } = useTranslation();
  const { standings, label } = props;
  const isContest = standings.length > 1;
  const scoring = isContest ? use(ScoringNow) : null;
  const isScored = scoring !== null;
  const wins = useGamesWon(props, standings, scoring);
  const { record } = useGameState(props.game);
  const resigned = [...useDepartures().resigned, record?.resigned ?? ''];
  return (
    <table>
      <thead>
        <tr>
          <th scope="col">
            <span className="unseen">{t('page.result.player')}</span>
          </th>
          {standings[0]?.figures.map(([figure]) => (
            <th key={figure} scope="col">
              {t(`page.result.${figure}`)}
            </th>
          ))}
          {isScored && <th scope="col">{t('page.result.gamesWon')}</th>}
        </tr>
      </thead>
      <tbody>
        {withResignedLast(standings, resigned).map(({ seat, place, won, figures }) => (
          <tr key={seat} data-won={won || undefined}>
            <th scope="row">
              <div>
                <span className="result-place">
                  {won && <Crown aria-hidden />}
                  {isContest && <span className={won ? 'unseen' : undefined}>{`${place}.`}</span>}
                </span>
                {label(seat)}
              </div>
              {resigned.includes(seat) && <small className="result-resigned">{t('online.result.resigned')}</small>}
            </th>
            {figures.map(([figure, count, need]) => (
              <td key={figure}>{need === undefined ? count : `${count}/${need}`}</td>
            ))}
            {isScored && <td>{wins?.[seat]}</td>}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** Why a game that others finished is not in the running score. */
function FinishedByOthers({ game }: GameProps): ReactNode {
  const { t, i18n } = useTranslation();
  const { setup } = useGameState(game);
  const departures = useDepartures();
  const sentences = (['replaced', 'borrowed'] as const).flatMap((how) => {
    const names = SEAT_COLOURS.filter((seat) => departures[how].includes(seat)).map((seat) => seatName(t, setup, seat));
    return names.length > 0
      ? t(`online.result.${how}`, { names: new Intl.ListFormat(i18n.language).format(names) })
      : [];
  });
  return sentences.length > 0 && <p className="result-note">{[...sentences, t('online.result.unscored')].join(' ')}</p>;
}

/** The standings of a finished game, and what can follow it. */
export function ResultCard<Seat extends string>(props: ResultCardProps<Seat>): ReactElement {
  const { t } = useTranslation();
  const { game, standings, topLevel, rematch, playHidden } = props;
  const { setup, may } = useGameState(game);
  const { playWith } = game.followUps;
  const [folded, setFolded] = useState(false);
  const rematchButton = useRef<HTMLButtonElement>(null);
  const winners = standings.filter(({ won }) => won).map(({ seat }) => seat);
  const nextSeats = playWith && seatsForNextLevel(setup.seats, winners, topLevel);

  // The control that made the last move has gone or is barred, so the keyboard needs a new place.
  useEffect(() => {
    if (document.activeElement?.matches('body, .toolbar [aria-disabled]')) {
      rematchButton.current?.focus({ preventScroll: true });
    }
  }, []);

  const actions = (
    <>
      {game.followUps.rematch && (
        <button type="button" className="button primary" ref={rematchButton} onClick={rematch.run}>
          <Repeat aria-hidden />
          {rematch.label}
        </button>
      )}
      {playHidden && (
        <button type="button" className="button" onClick={playHidden}>
          <EyeOff aria-hidden />
          {t('page.result.playHidden')}
        </button>
      )}
      {nextSeats && (
        <button type="button" className="button" onClick={() => playWith({ seats: nextSeats })}>
          <span className="result-level">
            <Bot aria-hidden />
            <Stars count={Math.max(...Object.values(nextSeats).map(({ level = 0 }) => level))} />
          </span>
          {t('page.result.nextLevel')}
        </button>
      )}
      {may.replay && (
        <button type="button" className="button" onClick={() => PAGE_ACTIONS.analyse.run(game)}>
          <History aria-hidden />
          {t('page.result.review')}
        </button>
      )}
      {/* With every other button there it would be one too many, and two rows hardly need folding. */}
      {!(playHidden && nextSeats) && (
        <button
          type="button"
          className="round plain result-fold"
          aria-label={t('page.result.figures')}
          aria-expanded={!folded}
          onClick={() => setFolded(!folded)}
        >
          <ChevronDown aria-hidden />
        </button>
      )}
    </>
  );
  return (
    <Panel label={t('page.result.title')} className={folded ? 'result folded' : 'result'} actions={actions}>
      <Standings {...props} />
      <FinishedByOthers game={game} />
    </Panel>
  );
}
