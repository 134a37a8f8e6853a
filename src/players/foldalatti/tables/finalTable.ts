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

/** For the modes with a final count. Every turn uses up a peg, so they are solved a turn at a time from the last. */
export function solveFinalCount(lead: Lead, firstTurn: number, lastTurn: number): Table {
  let signs = byBoard((mine, theirs) => Math.sign(lead(mine, theirs)));
  const byTurnsLeft = [signs];
  for (let turns = lastTurn; turns > firstTurn; turns--) {
    signs = oneTurnEarlier(signs);
    byTurnsLeft.push(signs);
  }
  return {
    bytes: byTurnsLeft.length * BOARD_COUNT,
    distanceOf({ mine, theirs, turns }: Position): number {
      const turnsLeft = lastTurn - turns;
      return turnsLeft * (byTurnsLeft[turnsLeft]?.[boardOf(mine, theirs)] ?? 0);
    },
    leadAtLimit: (): number => 0,
  };
}
