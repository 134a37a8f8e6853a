import { useEffect } from 'react';
import { useStore } from 'zustand';
import { moveCamera } from '../../scene/table/cameraControl.ts';
import { useTable } from '../../scene/table/tableState.ts';
import { useGameState } from '../games/activeGame.ts';
import { isTipped } from './selectors.ts';
import type { BlockGame } from './uiState.ts';

/** The block tips toward the front. From another side a look would be spent on its top, so the view comes round. */
export function useFacingView(game: BlockGame): void {
  const tipped = isTipped(useGameState(game), useStore(game.ui));
  useEffect(() => {
    if (tipped && useTable.getState().quarter !== 0) {
      moveCamera('home');
    }
  }, [tipped]);
}
