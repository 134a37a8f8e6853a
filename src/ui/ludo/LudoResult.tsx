import { type ReactElement, useMemo } from 'react';
import { useTranslation } from 'react-i18next';
import type { Seat } from '../../rules/ludo/board.ts';
import { type LudoTypes, ludo } from '../../rules/ludo/game.ts';
import { useGameState } from '../games/activeGame.ts';
import type { ResultProps } from '../games/gameUi.ts';
import { seatName } from '../games/seats.ts';
import { eventsOf } from '../result/eventsOf.ts';
import { ResultCard } from '../result/ResultCard.tsx';
import { SeatMark } from './SeatMark.tsx';
import { ludoStandings } from './standings.ts';
import type { LudoUiStore } from './uiState.ts';

const TOP_LEVEL = 3;

export function LudoResult({ game, saveId }: ResultProps<LudoTypes, LudoUiStore>): ReactElement {
  const { t } = useTranslation();
  const { record, setup, shown } = useGameState(game);
  const standings = useMemo(
    () => ludoStandings(record ? eventsOf(ludo, record) : [], shown.view),
    [record, shown.view],
  );
  const label = (seat: Seat): ReactElement => (
    <>
      <SeatMark colour={seat} />
      <span className="result-name">{seatName(t, setup, seat)}</span>
    </>
  );
  const rematch = { label: t('page.tool.rematch'), run: () => game.actions.rematch?.() };
  return <ResultCard {...{ game, saveId, standings, label, rematch }} topLevel={TOP_LEVEL} />;
}
