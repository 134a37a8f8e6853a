// Which moves the page offers for a position, and what a tap on one of them does.
import { stateShown } from '../../rules/ludo/lookBack.ts';
import { onlyRealMove } from '../../rules/ludo/sameResult.ts';
import type { PawnMove } from '../../rules/ludo/state.ts';
import type { LudoView } from '../../rules/ludo/view.ts';
import type { Target } from './taps.ts';

export type TapAnswer =
  | { readonly type: 'play'; readonly move: string }
  | { readonly type: 'pick'; readonly pawn: number }
  /** More than one pawn can land there. */
  | { readonly type: 'ask' }
  | { readonly type: 'dismiss' };

/** The moves of a view, shortest first. Where a pawn's moves all have the same result, only one is offered. */
export function movesToOffer(view: LudoView): PawnMove[] {
  if (!view.toMove) {
    return [];
  }
  const state = stateShown(view, view.toMove);
  const namesOf = (pawn: number): string[] => view.moves.filter((move) => move.pawn === pawn).map(({ move }) => move);
  const kept = [...new Set(view.moves.map(({ pawn }) => pawn))].flatMap(
    (pawn) => onlyRealMove(state, namesOf(pawn)) ?? namesOf(pawn),
  );
  return view.moves.filter(({ move }) => kept.includes(move)).sort((one, other) => one.count - other.count);
}

/** The pawn that has all of several moves, and so need not be picked. */
export function lonePawn([first, ...others]: readonly PawnMove[]): number | null {
  return first && others.length > 0 && others.every(({ pawn }) => pawn === first.pawn) ? first.pawn : null;
}

/** While a pawn is picked, only its landing squares play: any other tap changes the choice, or drops it. */
export function answerTap(
  kind: Target['kind'] | undefined,
  moves: readonly PawnMove[],
  picked: number | null,
): TapAnswer {
  const [first] = moves;
  if (!first || (picked !== null && kind === 'pawn' && (moves.length === 1 || first.pawn === picked))) {
    return { type: 'dismiss' };
  }
  if (moves.length === 1) {
    return { type: 'play', move: first.move };
  }
  return lonePawn(moves) === null ? { type: 'ask' } : { type: 'pick', pawn: first.pawn };
}
