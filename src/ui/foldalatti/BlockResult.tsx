import { type ReactElement, useMemo } from 'react';
import { useTranslation } from 'react-i18next';
import { useStore } from 'zustand';
import { foldalatti } from '../../rules/foldalatti/game.ts';
import type { BlockSeat } from '../../rules/foldalatti/state.ts';
import { useGameState } from '../games/activeGame.ts';
import type { ResultProps } from '../games/gameUi.ts';
import { seatName } from '../games/seats.ts';
import { eventsOf } from '../result/eventsOf.ts';
import { ResultCard } from '../result/ResultCard.tsx';
import { PegMark } from './PegMark.tsx';
import { askRematch } from './presses.ts';
import { blockStandings } from './standings.ts';
import type { BlockUiStore, OnBlock } from './uiState.ts';

const TOP_LEVEL = 4;

export default function BlockResult({ game, saveId }: ResultProps<OnBlock, BlockUiStore>): ReactElement | null {
  const { t } = useTranslation();
  const { record, setup, shown } = useGameState(game);
  const clearing = useStore(game.ui, (ui) => ui.rematch);
  const { ending, setUp = 0 } = shown.view.standing ?? {};
  const solo = setup.first === null;
  const standings = useMemo(
    () => ending && blockStandings(record ? eventsOf(foldalatti, record, solo ? setUp : 0) : [], ending, solo),
    [record, ending, solo, setUp],
  );
  if (!standings || clearing) {
    return null;
  }
  const label = (seat: BlockSeat): ReactElement => (
    <>
      {seat !== 'solo' && <PegMark peg={seat} />}
      <span className="result-name">{seat === 'solo' ? t('page.result.you') : seatName(t, setup, seat)}</span>
    </>
  );
  const rematch = { label: t(solo ? 'block.tool.again' : 'page.tool.rematch'), run: () => askRematch(game) };
  return <ResultCard {...{ game, saveId, standings, label, rematch }} topLevel={TOP_LEVEL} />;
}
