import { useMemo } from 'react';
import { useStore } from 'zustand';
import { advisedMove } from '../../presenter/hints.ts';
import type { PresenterState } from '../../presenter/presenterState.ts';
import type { LudoTypes } from '../../rules/ludo/game.ts';
import type { PawnMove } from '../../rules/ludo/state.ts';
import type { Marks } from '../../scene/ludo/marks.ts';
import { useGameState, useHint } from '../games/activeGame.ts';
import { type LudoGame, UNDECIDED } from './uiState.ts';

export function stopChoosing({ ui }: LudoGame): void {
  ui.setState(UNDECIDED);
}

export function aimAt({ ui }: LudoGame, moves: readonly PawnMove[]): void {
  const aimed = moves.map(({ move }) => move);
  if (aimed.join() !== ui.getState().aimed.join()) {
    ui.setState({ aimed });
  }
}

export function shortestFirst(moves: readonly PawnMove[]): PawnMove[] {
  return moves.toSorted((one, other) => one.count - other.count);
}

/** The pawn moves that a person may make right now. */
export function openMoves({ view, legal }: PresenterState<LudoTypes>): PawnMove[] {
  return shortestFirst(view.moves.filter(({ move }) => legal.includes(move)));
}

/** Plays the move if there is only one, and otherwise offers them. They are all one pawn's. */
export function pick(game: LudoGame, [first, ...others]: readonly PawnMove[]): void {
  if (first && others.length === 0) {
    game.presenter.play(first.move);
  } else if (first) {
    game.ui.setState({ picked: first.pawn, aimed: [] });
  }
}

/** The move that a computer, a hint or a lesson points at. */
export function usePointedMove(game: LudoGame): PawnMove | undefined {
  const { view, pointing, busy } = useGameState(game);
  const hint = useHint(game);
  const lit = useStore(game.ui, (ui) => ui.litMove);
  const advised = advisedMove(hint) ?? lit;
  return view.moves.find(({ move }) => move === (busy ? pointing : advised));
}

export function useMarks(game: LudoGame): Marks {
  const state = useGameState(game);
  const { aimed, picked, litPlaces: lit } = useStore(game.ui);
  const pointed = usePointedMove(game);
  return useMemo(() => {
    const offered = openMoves(state).filter(({ pawn }) => picked === null || pawn === picked);
    const under = offered.filter(({ move }) => aimed.includes(move));
    const advised = pointed ? [pointed] : [];
    const otherwise = picked === null ? advised : offered;
    return { movable: offered.length > 0 ? offered : advised, aimed: under.length > 0 ? under : otherwise, lit };
  }, [state, aimed, picked, pointed, lit]);
}
