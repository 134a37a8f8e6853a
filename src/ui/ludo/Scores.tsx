import { Medal } from 'lucide-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { type Seat, YARD } from '../../rules/ludo/board.ts';
import { countHome, trackOf } from '../../rules/ludo/track.ts';
import type { LudoView } from '../../rules/ludo/view.ts';
import { SeatCard } from '../screens/frame/SeatCard.tsx';
import { useDepartures } from '../screens/play/departures.ts';
import { useGameState } from '../state/activeGame.ts';
import type { LudoProps } from './choosing.ts';
import { SeatMark } from './SeatMark.tsx';
import './scores.css';

const RANKS = ['rank1', 'rank2', 'rank3', 'rank4'] as const;

function hasWon({ options, result }: LudoView, seat: Seat): boolean {
  return options.teams ? (result?.includes(seat) ?? false) : result?.[0] === seat;
}

function Score({ view, seat }: { readonly view: LudoView; readonly seat: Seat }): ReactElement {
  const { t } = useTranslation();
  const { resigned } = useDepartures();
  const placed = (view.result ?? view.finished).filter((other) => !resigned.includes(other));
  const rank = view.options.playOn ? RANKS[placed.indexOf(seat)] : undefined;
  if (rank) {
    return (
      <small className="ludo-rank">
        <Medal aria-hidden />
        {t(`ludo.score.${rank}`)}
      </small>
    );
  }
  const track = trackOf(view.options);
  const places = view.pawns[seat];
  const gauges = places
    .toSorted((one, other) => other - one)
    .map((place, order) => ({ order, share: Math.min(1, (place - YARD) / (track.house - YARD)) }));
  return (
    <small
      className="ludo-score"
      role="img"
      aria-label={t('ludo.score.home', { home: countHome(track, places), pawns: places.length })}
    >
      {gauges.map(({ order, share }) => (
        <i key={order} style={{ backgroundImage: `conic-gradient(var(--dial) ${share}turn, transparent 0)` }} />
      ))}
    </small>
  );
}

/** A card for each player, with a dial for each pawn that fills on its way home. Partners stand together. */
export function Scores({ game }: LudoProps): ReactElement {
  const { setup, shown } = useGameState(game);
  const { view } = shown;
  const { resigned } = useDepartures();
  const { players, teams } = view.options;
  const sides = teams
    ? [0, 1].map((side) => players.filter((_, index) => index % 2 === side))
    : players.map((seat) => [seat]);
  return (
    <>
      {sides.map((seats) => (
        <div key={seats.join()} className="ludo-side" data-players={players.length} data-team={teams || undefined}>
          {seats.map((seat) => (
            <SeatCard
              key={seat}
              seat={seat}
              mark={<SeatMark colour={seat} />}
              setup={setup}
              toMove={view.toMove === seat}
              won={hasWon(view, seat) && !resigned.includes(seat)}
            >
              <Score view={view} seat={seat} />
            </SeatCard>
          ))}
        </div>
      ))}
    </>
  );
}
