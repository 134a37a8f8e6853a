import { legalMoves } from './legal.ts';
import { playLudo } from './play.ts';
import type { LudoState } from './state.ts';

/** Nobody is expected to pass while a pawn can enter. */
export function sensibleMoves(state: LudoState): string[] {
  const legal = legalMoves(state);
  return legal.length > 1 ? legal.filter((move) => move !== 'pass') : legal;
}

/** Every position in which the roll can end, if it goes on with this move. */
function endsOf(state: LudoState, move: string): string[] {
  const played = playLudo(state, move);
  if (!played.ok) {
    return [];
  }
  const after = played.value.state;
  if (after.dice.length > 0) {
    return sensibleMoves(after).flatMap((next) => endsOf(after, next));
  }
  return [JSON.stringify([after.mover, Object.values(after.pawns).map((places) => places.toSorted())])];
}

/**
 * The one move to make if these all end the roll in the same positions, and so are no choice. It is the last, which is
 * a pawn's longest: with split dice, a lone pawn that captures nothing on its way goes by both dice at once.
 */
export function onlyRealMove(state: LudoState, moves: readonly string[]): string | undefined {
  const resultOf = (move: string): string => [...new Set(endsOf(state, move))].sort().join();
  return moves.length > 1 && new Set(moves.map(resultOf)).size > 1 ? undefined : moves.at(-1);
}
