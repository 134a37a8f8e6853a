import type { BlockState } from '../../rules/foldalatti/state.ts';
import type { Assessment } from './score.ts';
import { searchBest } from './search/search.ts';

export const STRONGEST_NODES = 500_000;

/** The best that can be said of a position in which a turn is due. */
export function assess(state: BlockState, nodes: number): Assessment {
  return searchBest(state, nodes);
}
