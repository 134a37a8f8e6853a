import { type ReactElement, useMemo } from 'react';
import { useTranslation } from 'react-i18next';
import { useStore } from 'zustand';
import { blockStandings } from '../../results/foldalatti.ts';
import { eventsOf } from '../../results/standings.ts';
import { foldalatti } from '../../rules/foldalatti/game.ts';
import type { BlockSeat } from '../../rules/foldalatti/state.ts';
import { replay } from '../../rules/record/replay.ts';
import { seatName } from '../../words/wording.ts';
import { ResultCard } from '../screens/play/ResultCard.tsx';
import { type ResultProps, useGameState } from '../state/activeGame.ts';
import { askRematch } from './actions.ts';
import type { BlockUiStore, OnBlock } from './blockState.ts';
import { useChoices } from './chooser/choices.ts';
import { PegMark } from './diagrams.tsx';
import { usePar } from './Scores.tsx';

const TOP_LEVEL = 4;

export default function BlockResult({ game, saveId }: ResultProps<OnBlock, BlockUiStore>): ReactElement | null {
  const { t } = useTranslation();
  const { record, setup } = useGameState(game);
  const clearing = useStore(game.ui, (ui) => ui.rod === 'clearing');
  const solo = setup.first === null;
  const par = usePar(game, solo);
  const standings = useMemo(() => {
    const played = record && replay(foldalatti, record);
    return record && played?.ok && played.value.state.ending
      ? blockStandings(played.value.state, eventsOf(foldalatti, record), par)
      : null;
  }, [record, par]);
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
  const { playWith } = game.followUps;
  const goHidden = (): void => {
    useChoices.setState({ view: 'memory' });
    playWith?.({ view: 'memory' });
  };
  const playHidden = playWith && setup.view === 'open' && !solo ? goHidden : undefined;
  return <ResultCard {...{ game, saveId, standings, label, rematch, playHidden }} topLevel={TOP_LEVEL} />;
}
