import { type ReactElement, useMemo } from 'react';
import { useTranslation } from 'react-i18next';
import { ludoStandings } from '../../results/ludo.ts';
import { eventsOf } from '../../results/standings.ts';
import type { Seat } from '../../rules/ludo/board.ts';
import { type LudoTypes, ludo } from '../../rules/ludo/game.ts';
import { seatName } from '../../words/wording.ts';
import { ResultCard } from '../screens/play/ResultCard.tsx';
import { type ResultProps, useGameState } from '../state/activeGame.ts';
import type { LudoUiStore } from './choosing.ts';
import { SeatMark } from './SeatMark.tsx';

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
  const rematch = { label: t('page.tool.rematch'), run: () => game.followUps.rematch?.() };
  return <ResultCard {...{ game, saveId, standings, label, rematch }} topLevel={TOP_LEVEL} />;
}
