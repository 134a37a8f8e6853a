import { useMemo } from 'react';
import { useStore } from 'zustand';
import { advisedMove } from '../../presenter/hints.ts';
import { parsePush } from '../../rules/foldalatti/legal.ts';
import { type HolesByFace, NO_HOLES } from '../../rules/foldalatti/verdicts.ts';
import { useHint } from '../games/activeGame.ts';
import type { BlockGame } from './uiState.ts';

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
