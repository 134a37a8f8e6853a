import { useMemo } from 'react';
import { useStore } from 'zustand';
import type { Session } from '../../match/session.ts';
import { advisedMove } from '../../match/sessionState.ts';
import { parsePush } from '../../rules/foldalatti/legal.ts';
import { type Faces, NO_FACES } from '../../rules/foldalatti/verdicts.ts';
import { type OnBlock, useHandling } from './handling.ts';

export function facesOfMove(move: string | null): Faces {
  const hole = parsePush(move ?? '')?.hole;
  return hole ? { top: [hole], under: [] } : NO_FACES;
}

/** The holes that a hint, or else the tour, a lesson or a review, lights. */
export function useLit(session: Session<OnBlock>): Faces {
  const advised = useStore(session.store, ({ hint }) => advisedMove(hint));
  const lit = useHandling((handling) => handling.lit);
  return useMemo(() => (advised ? facesOfMove(advised) : lit), [advised, lit]);
}
