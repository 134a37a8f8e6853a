import { useMemo } from 'react';
import { useStore } from 'zustand';
import type { Session } from '../../match/session.ts';
import { advisedMove } from '../../match/sessionState.ts';
import { parsePush } from '../../rules/foldalatti/legal.ts';
import { type HolesByFace, NO_HOLES } from '../../rules/foldalatti/verdicts.ts';
import { type OnBlock, useHandling } from './handling.ts';

export function facesOfMove(move: string | null): HolesByFace {
  const hole = parsePush(move ?? '')?.hole;
  return hole ? { top: [hole], under: [] } : NO_HOLES;
}

/** The holes that a hint, or else the tour, a lesson or a review, lights. */
export function useLit(session: Session<OnBlock>): HolesByFace {
  const advised = useStore(session.store, ({ hint }) => advisedMove(hint));
  const lit = useHandling((handling) => handling.lit);
  return useMemo(() => (advised ? facesOfMove(advised) : lit), [advised, lit]);
}
