import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { useStore } from 'zustand';
import { playOnFrom } from '../../referee/playOn.ts';
import { useGameState } from '../games/activeGame.ts';
import { MISTAKE_DRIVERS } from '../games/mistakeDrivers.ts';
import { visitWhenLoaded } from '../learn/visitWhenLoaded.ts';
import { mistakesIn, type ReplayProps } from './replayState.ts';

/** What can be done at this move: mend it if it was a mistake, or play on against the computer. */
export function ReplayOffers({ game, replay }: ReplayProps): ReactElement {
  const { t } = useTranslation();
  const { record, setup, moveCount, shown } = useGameState(game);
  const state = useStore(replay.store);
  const mistake = mistakesIn(state).find(({ index }) => index === moveCount);
  const loadDriver = MISTAKE_DRIVERS[setup.game];
  const toMove = shown.moveCount === moveCount ? shown.toMove : null;
  const reveal = (): void => replay.reveal(moveCount);
  return (
    <div className="offers">
      {record && mistake && loadDriver && (
        <>
          <button type="button" data-primary onClick={() => visitWhenLoaded(() => loadDriver(record, mistake, reveal))}>
            {t('learn.review.find')}
          </button>
          <button type="button" aria-pressed={state.revealed.includes(moveCount)} onClick={reveal}>
            {t('learn.review.show')}
          </button>
        </>
      )}
      <button
        type="button"
        aria-disabled={shown.toMove === null || undefined}
        onClick={() => record && toMove && replay.playOn(playOnFrom(record, setup, moveCount, toMove))}
      >
        {t('learn.review.playOn')}
      </button>
    </div>
  );
}
