import { pegsIn } from '../planes.ts';
import type { Lead } from '../search/leads.ts';
import type { Position } from '../search/position.ts';
import { allBoards, BOARD_COUNT, boardOf, byBoard } from './boards.ts';
import type { Table } from './table.ts';

function distancesFor(lead: Lead, pegs: number): Int16Array {
  const { swapped, firstPush, pushes } = allBoards();
  const leads = byBoard(lead);
  const canPush = byBoard((mine) => Number(pegsIn(mine) < pegs));
  const distances = new Int16Array(BOARD_COUNT);

  // For each board, the moves that are not yet known to lose.
  const hopes = leads.map((ahead) => Number(ahead === 0));
  pushes.forEach((push) => {
    hopes[push >> 2] = (hopes[push >> 2] ?? 0) + (canPush[push >> 2] ?? 0);
  });

  // Boards are queued as they are decided, which is in order of distance.
  const queue = new Int32Array(BOARD_COUNT);
  let queued = 0;
  function decide(board: number, distance: number): void {
    distances[board] = distance;
    queue[queued++] = board;
  }

  function stepBack(board: number, laterDistance: number): void {
    if (distances[board] !== 0) {
      return;
    }
    hopes[board] = (hopes[board] ?? 0) - 1;
    if (laterDistance < 0 || hopes[board] === 0) {
      decide(board, -laterDistance - Math.sign(laterDistance));
    }
  }

  leads.forEach((ahead, board) => {
    if (ahead > 0 || hopes[board] === 0) {
      decide(board, Math.sign(ahead));
    }
  });
  for (let next = 0; next < queued; next++) {
    const board = queue[next] ?? 0;
    const distance = distances[board] ?? 0;
    if (leads[board] === 0) {
      stepBack(swapped[board] ?? 0, distance);
    }
    for (let push = firstPush[board] ?? 0; push < (firstPush[board + 1] ?? 0); push++) {
      const earlier = (pushes[push] ?? 0) >> 2;
      if (canPush[earlier] === 1) {
        stepBack(earlier, distance);
      }
    }
  }
  return distances;
}

/** For the modes won by a look. Fallen pegs go back, so the board is the whole position. */
export function solveLooks(lead: Lead, pegs: number): Table {
  const distances = distancesFor(lead, pegs);
  return {
    bytes: distances.byteLength,
    distanceOf: ({ mine, theirs }: Position): number => distances[boardOf(mine, theirs)] ?? 0,
    leadAtLimit: (): number => 0,
  };
}
