import type { GameTypes } from '../rules/game.ts';
import type { Shown } from './presenterState.ts';

/**
 * The moves that are still told when `next` has been shown after them. They go back to the last press at this device,
 * so that nothing is gone before it can be read, and never further than one round.
 */
export function earlierMoves<Types extends GameTypes>(
  told: readonly Shown<Types>[],
  { move, isChosenHere }: Shown<Types>,
): Shown<Types>[] {
  if (!move || isChosenHere || move.by === 'dealer') {
    return [];
  }
  const moves = told.filter((shown) => shown.move);
  const turnStart = moves.findLastIndex((shown) => shown.move?.seat !== move.seat) + 1;
  return moves.slice(moves.slice(0, turnStart).findLastIndex((shown) => shown.move?.seat === move.seat) + 1);
}
