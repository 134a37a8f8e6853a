import { useTranslation } from 'react-i18next';
import { useStore } from 'zustand';
import { useHandState } from '../../scene/foldalatti/hand/handState.ts';
import { useGameState } from '../games/activeGame.ts';
import { isRodOffered } from './selectors.ts';
import type { BlockGame } from './uiState.ts';

/** While the rod is held, the line that says so, and how to put it down. */
export function useRodLine(game: BlockGame): string | null {
  const { t } = useTranslation();
  const state = useGameState(game);
  const ui = useStore(game.ui);
  const dragged = useHandState(({ holds }) => holds === 'rod');
  if (dragged) {
    return t(!state.view.standing || isRodOffered(state, ui) ? 'block.prompt.rodDragged' : 'block.prompt.rodIdle');
  }
  return ui.rodHeld ? t('block.prompt.rodHeld') : null;
}
