import { EMPTY_BORES, NO_PEGS } from './bores.ts';
import { rodThrough } from './freePlay.ts';
import { HOLES } from './holes.ts';
import type { BlockEvent, BlockState } from './state.ts';
import { NO_HOLES } from './verdicts.ts';
import { type BlockView, viewBlock } from './view.ts';

/** The rod empties a finished game's block, and every peg goes back to its owner. Null if it is empty already. */
export function clearBlock(state: BlockState): { readonly events: BlockEvent[]; readonly view: BlockView } | null {
  const { bores, options } = state;
  const filled = HOLES.filter((hole) => bores[hole].length > 0);
  if (filled.length === 0) {
    return null;
  }
  const view: BlockView = {
    ...viewBlock(state, 'open'),
    bores: EMPTY_BORES,
    hand: { red: options.pegs, black: options.pegs },
    captive: NO_PEGS,
    out: NO_PEGS,
    latestPush: null,
    lit: NO_HOLES,
  };
  return { events: [rodThrough(bores, filled)], view };
}
