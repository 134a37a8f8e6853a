import { useMemo } from 'react';
import { useStore } from 'zustand';
import { advisedMove } from '../../presenter/hints.ts';
import type { PresenterState } from '../../presenter/presenterState.ts';
import { type Colour, opponentOf } from '../../rules/foldalatti/bores.ts';
import { HOLES } from '../../rules/foldalatti/holes.ts';
import { parsePush } from '../../rules/foldalatti/legal.ts';
import { type HolesByFace, NO_HOLES } from '../../rules/foldalatti/verdicts.ts';
import type { BlockView } from '../../rules/foldalatti/view.ts';
import type { Posture } from '../../scene/foldalatti/posture.ts';
import { useGameState, useHint } from '../state/activeGame.ts';
import type { BlockGame, BlockUiState, OnBlock } from './blockState.ts';

/** How the block is shown, once the game has had its say over what people have done with it. */
export function postureOf(state: PresenterState<OnBlock>, { handling }: BlockUiState): Posture {
  const { bores, latestPush } = state.shown.view;
  if (state.holding && state.moveCount === 0) {
    // The one look at the inside, before a hidden game from a start.
    return { is: 'cutaway' };
  }
  // A hidden game's last move is still acted on a shut block.
  if (state.hidden || HOLES.some((hole) => bores[hole].includes('unknown'))) {
    return { is: state.hidden && state.view.standing?.verdict ? 'inHand' : 'standing' };
  }
  if ('share' in handling) {
    return latestPush ? { is: 'slowPush', push: latestPush, share: handling.share } : { is: 'cutaway' };
  }
  if (handling.is === 'oneBore') {
    return handling;
  }
  return { is: handling.is === 'open' ? handling.by : handling.is };
}

export function usePosture(game: BlockGame): Posture {
  return postureOf(useGameState(game), useStore(game.ui));
}

/** The colour of the next push; null where none is due. */
export function nextColour(view: BlockView, ui: BlockUiState): Colour | null {
  const { standing, latestPush } = view;
  if (standing && standing.toMove !== 'solo') {
    return standing.phase === 'turn' ? standing.toMove : null;
  }
  if (ui.colour !== 'inTurn') {
    return ui.colour;
  }
  const inTurn = latestPush && !standing ? opponentOf(latestPush.colour) : 'red';
  return standing || view.hand[inTurn] > 0 ? inTurn : opponentOf(inTurn);
}

export function isRodOffered({ legal, busy }: PresenterState<OnBlock>, ui: BlockUiState): boolean {
  return legal.includes('rod') || (ui.rod === 'clearing' && !busy);
}

export function holesOfMove(move: string | null): HolesByFace {
  const hole = parsePush(move ?? '')?.hole;
  return hole ? { top: [hole], under: [] } : NO_HOLES;
}

/** The holes that a hint, or else the tour, a lesson or a review, lights. */
export function useLit(game: BlockGame): HolesByFace {
  const advised = advisedMove(useHint(game));
  const lit = useStore(game.ui, (ui) => ui.lit);
  return useMemo(() => (advised ? holesOfMove(advised) : lit), [advised, lit]);
}
