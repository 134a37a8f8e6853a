import { useStore } from 'zustand';
import type { PresenterState } from '../../../presenter/presenterState.ts';
import { HOLES } from '../../../rules/foldalatti/holes.ts';
import type { Posture, SlowPush } from '../../../scene/foldalatti/posture.ts';
import { useGameState } from '../../games/activeGame.ts';
import { isTipped } from '../selectors.ts';
import type { BlockGame, BlockUiState, OnBlock } from '../uiState.ts';
import type { InsideView } from './chosenView.ts';

/** How the block is shown, once the game has had its say over what people asked for. */
export interface BlockLooks {
  readonly inside: InsideView;
  readonly posture: Posture;
  readonly slowPush: SlowPush | null;
}

const SHUT: BlockLooks = { inside: 'solid', posture: 'standing', slowPush: null };

export function looksOf(state: PresenterState<OnBlock>, ui: BlockUiState): BlockLooks {
  const { bores, latestPush } = state.shown.view;
  if (state.holding && state.moveCount === 0) {
    // The one look at the inside, before a hidden game from a start.
    return { inside: 'cutaway', posture: 'cutaway', slowPush: null };
  }
  // A hidden game's last move is still acted on a shut block.
  if (state.hidden || HOLES.some((hole) => bores[hole].includes('unknown'))) {
    return SHUT;
  }
  if (ui.slowShare !== null && latestPush) {
    return { inside: 'cutaway', posture: 'cutaway', slowPush: { push: latestPush, share: ui.slowShare } };
  }
  if (isTipped(state, ui)) {
    return SHUT;
  }
  if (ui.lifted) {
    return { inside: ui.inside === 'xray' ? 'xray' : 'solid', posture: 'lifted', slowPush: null };
  }
  const cut = ui.close ? 'cutawayClose' : 'cutaway';
  return { inside: ui.inside, posture: ui.inside === 'cutaway' ? cut : 'standing', slowPush: null };
}

export function useLooks(game: BlockGame): BlockLooks {
  return looksOf(useGameState(game), useStore(game.ui));
}
