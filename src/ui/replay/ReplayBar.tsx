import { ChevronLeft, ChevronRight, Flag, Pause, Play, X } from 'lucide-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { useStore } from 'zustand';
import { Tool } from '../controls/Tool.tsx';
import { useGameState } from '../games/activeGame.ts';
import { leaveVisit } from '../navigation/navigation.ts';
import { ReplayOffers } from './ReplayOffers.tsx';
import { mistakesIn, type ReplayProps } from './replayState.ts';
import './replay.css';

export function ReplayBar({ game, replay }: ReplayProps): ReactElement {
  const { t } = useTranslation();
  const { moveCount: at } = useGameState(game);
  const state = useStore(replay.store);
  const { running } = state;
  const total = replay.moves.length;
  const flagged = mistakesIn(state).map(({ index }) => index);
  const run = (): void => {
    if (!running && at === total) {
      replay.goTo(0);
    }
    replay.run(!running);
  };
  return (
    <>
      <ReplayOffers game={game} replay={replay} />
      <div className="slider">
        {flagged.map((index) => (
          <Flag key={index} aria-hidden style={{ left: `calc(0.6rem + (100% - 1.2rem) * ${index / total})` }} />
        ))}
        <input
          type="range"
          aria-label={t('page.replay.slider')}
          aria-valuetext={t('page.replay.position', { at, total })}
          max={total}
          value={at}
          onChange={(event) => replay.goTo(event.target.valueAsNumber)}
        />
      </div>
      <Tool icon={X} label={t('page.replay.leave')} onPress={leaveVisit} />
      <span className="row-break" />
      <Tool icon={ChevronLeft} label={t('page.replay.back')} barred={at === 0} onPress={() => replay.goTo(at - 1)} />
      <Tool
        icon={running ? Pause : Play}
        label={t(running ? 'page.replay.pause' : 'page.replay.play')}
        barred={total === 0}
        onPress={run}
      />
      <Tool icon={ChevronRight} label={t('page.replay.step')} barred={at === total} onPress={replay.step} />
      {flagged.length > 0 && (
        <Tool
          icon={Flag}
          label={t('page.review.next')}
          onPress={() => replay.goTo(flagged.find((index) => index > at) ?? Math.min(...flagged))}
        />
      )}
      {game.gameUi.ReplayControls && <game.gameUi.ReplayControls game={game} />}
    </>
  );
}
