import { parsePush } from '../../../rules/foldalatti/legal.ts';
import type { BlockState } from '../../../rules/foldalatti/state.ts';
import type { BuriedPeg, Spot } from './findings.ts';

/** Of these pegs, the one that went in first, and so was the easiest to forget. `moves` led to the position. */
export function oldestOf(spots: readonly Spot[], state: BlockState, moves: readonly string[]): BuriedPeg | undefined {
  const pegs = spots.flatMap(({ hole, depth }): BuriedPeg[] => {
    const colour = state.bores[hole][depth];
    const pushes = [...moves.keys()].filter((index) => parsePush(moves[index] ?? '')?.hole === hole);
    return colour ? [{ hole, depth, colour, wentIn: pushes.at(-1 - depth) ?? null }] : [];
  });
  return pegs.toSorted((one, other) => (one.wentIn ?? -1) - (other.wentIn ?? -1))[0];
}
