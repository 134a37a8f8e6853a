import type { Lead } from '../search/leads.ts';
import type { Position } from '../search/position.ts';
import { allBoards, BOARD_COUNT, boardOf, byBoard } from './boards.ts';
import type { Table } from './table.ts';

function oneTurnEarlier(later: Int8Array): Int8Array {
  const { firstPush, pushes } = allBoards();
  const signs = new Int8Array(BOARD_COUNT).fill(-1);
  for (let board = 0; board < later.length; board++) {
    const sign = 0 - (later[board] ?? 0);
    const end = sign < 0 ? 0 : (firstPush[board + 1] ?? 0);
    for (let push = firstPush[board] ?? 0; push < end; push++) {
      const earlier = (pushes[push] ?? 0) >> 2;
      signs[earlier] = Math.max(signs[earlier] ?? 0, sign);
    }
  }
  return signs;
}

function beforePass(later: Int8Array): Int8Array {
  return Int8Array.from(allBoards().swapped, (board) => 0 - (later[board] ?? 0));
}

/** More than one game's layers. Hands that differ by more than a peg come only from a start, and need their own. */
const MOST_LAYERS = 64;

/**
 * For the modes with a final count. Every push uses up a peg, so they are solved a turn at a time from the last: one
 * layer for each pair of hands. Those that follow an opening are worked out at once, and others when asked for.
 */
export function solveFinalCount(lead: Lead, pegs: number, opening: number): Table {
  const layers = new Map<number, Int8Array>();

  function solve(myHand: number, theirHand: number): Int8Array {
    if (myHand > 0) {
      return oneTurnEarlier(layerFor(theirHand, myHand - 1));
    }
    return theirHand > 0
      ? beforePass(layerFor(theirHand, 0))
      : byBoard((mine, theirs) => Math.sign(lead(mine, theirs)));
  }

  function layerFor(myHand: number, theirHand: number): Int8Array {
    const key = 32 * myHand + theirHand;
    if (!layers.has(key) && layers.size > MOST_LAYERS) {
      layers.clear();
    }
    const layer = layers.get(key) ?? solve(myHand, theirHand);
    layers.set(key, layer);
    return layer;
  }

  layerFor(pegs - Math.floor(opening / 2), pegs - Math.ceil(opening / 2));
  return {
    get bytes(): number {
      return layers.size * BOARD_COUNT;
    },
    distanceOf({ mine, theirs, myHand, theirHand }: Position): number {
      const turnsLeft = Math.max(2 * myHand - 1, 2 * theirHand);
      return turnsLeft * (layerFor(myHand, theirHand)[boardOf(mine, theirs)] ?? 0);
    },
    leadAtLimit: (): number => 0,
  };
}
