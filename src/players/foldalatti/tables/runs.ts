import { allBoards, familyOf } from './boards.ts';

/** How many pegs each side has in the block and has lost, from the mover's side. */
interface PegCounts {
  readonly myPegs: number;
  readonly theirPegs: number;
  readonly myLost: number;
  readonly theirLost: number;
}

/**
 * The positions that share their peg counts: one cell for each board of a family. All the pushes into a run come from
 * three other runs, so the solver works within the processor's cache, which makes it several times faster.
 */
export interface Run extends PegCounts {
  readonly myHand: number;
  readonly firstBoard: number;
  readonly endBoard: number;
  /** A board's cell is this plus its number. */
  readonly offset: number;
}

export interface Runs {
  readonly all: readonly Run[];
  readonly cellCount: number;
  find(counts: PegCounts): Run | undefined;
}

const MOST_IN_BLOCK = 27;

function keyOf({ myPegs, theirPegs, myLost, theirLost }: PegCounts): number {
  return (familyOf(myPegs, theirPegs) * 32 + myLost) * 32 + theirLost;
}

/** A run for every count of pegs with which the game goes on. Each starts at a multiple of 32 cells. */
export function layRuns(pegs: number, mostLost: number, leastInHand: number): Runs {
  const boards = allBoards();
  const runs = new Map<number, Run>();
  const mostLostWith = (inBlock: number): number => Math.min(mostLost, pegs - inBlock - leastInHand);
  let cellCount = 0;
  for (let myPegs = 0; myPegs <= MOST_IN_BLOCK; myPegs++) {
    for (let theirPegs = 0; myPegs + theirPegs <= MOST_IN_BLOCK; theirPegs++) {
      const firstBoard = boards.firstBoard[familyOf(myPegs, theirPegs)] ?? 0;
      const endBoard = boards.firstBoard[familyOf(myPegs, theirPegs) + 1] ?? 0;
      for (let myLost = 0; myLost <= mostLostWith(myPegs) && endBoard > firstBoard; myLost++) {
        for (let theirLost = 0; theirLost <= mostLostWith(theirPegs); theirLost++) {
          const myHand = pegs - myPegs - myLost;
          const offset = cellCount - firstBoard;
          const run = { myPegs, theirPegs, myLost, theirLost, myHand, firstBoard, endBoard, offset };
          runs.set(keyOf(run), run);
          cellCount += (endBoard - firstBoard + 31) & ~31;
        }
      }
    }
  }
  return {
    all: [...runs.values()],
    cellCount,
    find: (counts: PegCounts): Run | undefined =>
      counts.myPegs < 0 || counts.theirLost < 0 ? undefined : runs.get(keyOf(counts)),
  };
}
