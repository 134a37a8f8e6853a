import { ChevronDown, Crown, History, Repeat, TrendingUp } from 'lucide-react';
import { type ReactElement, type ReactNode, useEffect, useRef, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { countResult } from '../../device/results.ts';
import { useGameState } from '../games/activeGame.ts';
import type { ResultProps } from '../games/gameUi.ts';
import { seatsForNextLevel } from './nextLevel.ts';
import type { Standing } from './standings.ts';
import './result.css';

interface ResultCardProps<Seat extends string> extends ResultProps {
  /** Best first. Keep them constant. */
  readonly standings: readonly Standing<Seat>[];
  /** A seat's mark and name. */
  readonly label: (seat: Seat) => ReactNode;
  /** The level of this game's strongest computer. */
  readonly topLevel: number;
  readonly rematch: { readonly label: string; readonly run: () => void };
}

/** How many games each seat has won against these same players. Null for a game for one. */
function useGamesWon({ game, saveId }: ResultProps, standings: readonly Standing[]): Record<string, number> | null {
  const { record, setup } = useGameState(game);
  const [wins, setWins] = useState<Record<string, number> | null>(null);
  useEffect(() => {
    if (record && standings.length > 1) {
      const winners = standings.filter(({ won }) => won).map(({ seat }) => seat);
      setWins(countResult({ record, seats: setup.seats, winners, save: saveId }));
    }
  }, [record, setup, standings, saveId]);
  return wins;
}

function Standings<Seat extends string>(props: ResultCardProps<Seat>): ReactElement {
  const { t } = useTranslation();
  const { standings, label } = props;
  const wins = useGamesWon(props, standings);
  const isContest = standings.length > 1;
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
          {isContest && <th scope="col">{t('page.result.gamesWon')}</th>}
        </tr>
      </thead>
      <tbody>
        {standings.map(({ seat, place, won, figures }) => (
          <tr key={seat} data-won={won || undefined}>
            <th scope="row">
              <div>
                <span className="result-place">
                  {won && <Crown aria-hidden />}
                  {isContest && <span className={won ? 'unseen' : undefined}>{`${place}.`}</span>}
                </span>
                {label(seat)}
              </div>
            </th>
            {figures.map(([figure, count]) => (
              <td key={figure}>{count}</td>
            ))}
            {isContest && <td className="result-wins">{wins?.[seat]}</td>}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** The standings of a finished game, and what can follow it. It takes its room from the table, and covers nothing. */
export function ResultCard<Seat extends string>(props: ResultCardProps<Seat>): ReactElement {
  const { t } = useTranslation();
  const { game, standings, topLevel, rematch } = props;
  const { setup, may } = useGameState(game);
  const { replay, playWith } = game.actions;
  const [folded, setFolded] = useState(false);
  const rematchButton = useRef<HTMLButtonElement>(null);
  const winners = standings.filter(({ won }) => won).map(({ seat }) => seat);
  const nextSeats = playWith && seatsForNextLevel(setup.seats, winners, topLevel);

  // The control that made the last move has gone, and has taken the keyboard's place with it.
  useEffect(() => {
    if (document.activeElement === document.body) {
      rematchButton.current?.focus({ preventScroll: true });
    }
  }, []);

  return (
    <section className="result" aria-label={t('page.result.title')} data-folded={folded || undefined}>
      <Standings {...props} />
      <div className="result-actions">
        {game.actions.rematch && (
          <button type="button" className="button primary" ref={rematchButton} onClick={rematch.run}>
            <Repeat aria-hidden />
            {rematch.label}
          </button>
        )}
        {nextSeats && (
          <button type="button" className="button" onClick={() => playWith(nextSeats)}>
            <TrendingUp aria-hidden />
            {t('page.result.nextLevel')}
          </button>
        )}
        {replay && may.replay && (
          <button type="button" className="button" onClick={() => replay()}>
            <History aria-hidden />
            {t('page.result.review')}
          </button>
        )}
        <button
          type="button"
          className="round plain result-fold"
          aria-label={t('page.result.figures')}
          aria-expanded={!folded}
          onClick={() => setFolded(!folded)}
        >
          <ChevronDown aria-hidden />
        </button>
      </div>
    </section>
  );
}
