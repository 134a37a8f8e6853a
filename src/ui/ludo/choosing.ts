import { useMemo } from 'react';
import { create } from 'zustand';
import type { Session } from '../../match/session.ts';
import { advisedMove, type SessionState } from '../../match/sessionState.ts';
import type { LudoTypes } from '../../rules/ludo/game.ts';
import type { PawnMove } from '../../rules/ludo/state.ts';
import type { Marks } from '../../scene/ludo/marks.ts';
import { useSession } from '../sitting.ts';
import { useLights } from './lights.ts';

/** How far a person has got with choosing a move. */
interface Choosing {
  /** The moves under the pointer, a resting finger or the focus. */
  readonly aimed: readonly string[];
  /** The index of a pawn that has been picked, and has several moves. */
  readonly picked: number | null;
}

const UNDECIDED: Choosing = { aimed: [], picked: null };

export const useChoosing = create<Choosing>(() => UNDECIDED);

export function stopChoosing(): void {
  useChoosing.setState(UNDECIDED);
}

export function aimAt(moves: readonly PawnMove[]): void {
  const aimed = moves.map(({ move }) => move);
  if (aimed.join() !== useChoosing.getState().aimed.join()) {
    useChoosing.setState({ aimed });
  }
}

export function shortestFirst(moves: readonly PawnMove[]): PawnMove[] {
  return moves.toSorted((one, other) => one.count - other.count);
}

/** The pawn moves that a person may make right now. */
export function openMoves({ view, legal }: SessionState<LudoTypes>): PawnMove[] {
  return shortestFirst(view.moves.filter(({ move }) => legal.includes(move)));
}

/** Plays the move if there is only one, and otherwise offers them. They are all one pawn's. */
export function pick(session: Session<LudoTypes>, [first, ...others]: readonly PawnMove[]): void {
  if (first && others.length === 0) {
    session.play(first.move);
  } else if (first) {
    useChoosing.setState({ picked: first.pawn, aimed: [] });
  }
}

/** The move that a computer, a hint or a lesson points at. */
export function usePointedMove(state: SessionState<LudoTypes>): PawnMove | undefined {
  const { view, pointing, hint, busy } = state;
  const lit = useLights((lights) => lights.move);
  const advised = advisedMove(hint) ?? lit;
  return view.moves.find(({ move }) => move === (busy ? pointing : advised));
}

export function useMarks(session: Session<LudoTypes>): Marks {
  const state = useSession(session);
  const { aimed, picked } = useChoosing();
  const pointed = usePointedMove(state);
  const lit = useLights((lights) => lights.places);
  return useMemo(() => {
    const offered = openMoves(state).filter(({ pawn }) => picked === null || pawn === picked);
    const under = offered.filter(({ move }) => aimed.includes(move));
    const advised = pointed ? [pointed] : [];
    const otherwise = picked === null ? advised : offered;
    return { movable: offered.length > 0 ? offered : advised, aimed: under.length > 0 ? under : otherwise, lit };
  }, [state, aimed, picked, pointed, lit]);
}
