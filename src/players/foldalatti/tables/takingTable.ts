import { pegsIn } from '../planes.ts';
import type { Position } from '../search/position.ts';
import { allBoards, BOARD_COUNT, boardOf, NOTHING_FALLS, OPPOSING_FALLS, OWN_FALLS } from './boards.ts';
import { CaptureLimit } from './captureLimit.ts';
import { layRuns, type Run, type Runs } from './runs.ts';
import type { Table } from './table.ts';

/** Up to this, a cell counts the moves not yet known to lose. What it holds above this is the distance to the end. */
const DECIDED = 9;
const NO_RUN = -(2 ** 30);
const PASS = 3;

function reach(cell: number, cells: Uint8Array, updates: Uint16Array, next: Int32Array): void {
  if (cell >= 0) {
    const update = updates[cells[cell] ?? 0] ?? 0;
    cells[cell] = update;
    next[cell >> 5] = (next[cell >> 5] ?? 0) | ((update >> 8) << cell);
  }
}

/** For Capture and Knockout, where a position is a board and the pegs that each side has lost: one byte each. */
export class TakingTable implements Table {
  private readonly boards = allBoards();
  /** Null in Knockout, where an empty hand loses instead. */
  private readonly captivesToWin: number | null;
  private readonly limit: CaptureLimit | null;
  private readonly runs: Runs;
  private readonly cells: Uint8Array;
  private readonly solving: Iterator<void> = this.solve();

  constructor(pegs: number, captivesToWin: number | null) {
    this.captivesToWin = captivesToWin;
    this.limit = captivesToWin === null ? null : new CaptureLimit(pegs);
    this.runs = captivesToWin === null ? layRuns(pegs, pegs, 1) : layRuns(pegs, captivesToWin - 1, 0);
    this.cells = new Uint8Array(this.runs.cellCount);
  }

  solveFurther(): boolean {
    return !this.solving.next().done;
  }

  get bytes(): number {
    return this.cells.byteLength + (this.limit?.bytes ?? 0);
  }

  distanceOf({ mine, theirs, myLost, theirLost }: Position): number {
    const run = this.runs.find({ myPegs: pegsIn(mine), theirPegs: pegsIn(theirs), myLost, theirLost });
    const distance = (this.cells[(run?.offset ?? NO_RUN) + boardOf(mine, theirs)] ?? 0) - DECIDED;
    if (distance <= 0) {
      return 0;
    }
    return this.moverWinsIn(distance) ? distance : -distance;
  }

  leadAtLimit(position: Position, turnsLeft: number): number | null {
    return this.limit?.leadOf(position, turnsLeft) ?? null;
  }

  /** Capture is ended by its winner, and Knockout by its loser. */
  private moverWinsIn(distance: number): boolean {
    return (distance % 2 === 1) === (this.captivesToWin !== null);
  }

  /** Retrograde analysis. `fresh` has a bit for each cell at the distance in hand, and `next` for one turn further. */
  private *solve(): Generator<void> {
    const { all } = this.runs;
    const sources = new Int32Array(4 * all.length);
    all.forEach((run, index) => {
      this.findSources(run, sources.subarray(4 * index));
    });
    let fresh = this.decideLastTurns();
    let next: Int32Array = new Int32Array(fresh.length);
    let isGrowing = true;
    for (let distance = 1; isGrowing; distance++) {
      yield;
      isGrowing = false;
      const updates = this.updatesAt(distance);
      all.forEach((run, index) => {
        isGrowing = this.stepBack(run, sources, 4 * index, updates, fresh, next) || isGrowing;
      });
      [fresh, next] = [next, fresh.fill(0)];
    }
  }

  /** Counts every cell's moves, and decides the games that end this turn. */
  private decideLastTurns(): Int32Array {
    const { cells, captivesToWin } = this;
    const decided = new Int32Array(cells.length / 32);
    // For each board, its pushes by what they drop.
    const counts = new Uint8Array(4 * BOARD_COUNT);
    const totals = new Uint8Array(BOARD_COUNT);
    for (const push of this.boards.pushes) {
      counts[push] = (counts[push] ?? 0) + 1;
      totals[push >> 2] = (totals[push >> 2] ?? 0) + 1;
    }
    for (const { firstBoard, endBoard, offset, myHand, theirLost } of this.runs.all) {
      const isLastPeg = captivesToWin === null && myHand === 1;
      const needsOneCaptive = theirLost + 1 === captivesToWin && myHand > 0;
      if (myHand === 0) {
        cells.fill(1, offset + firstBoard, offset + endBoard);
      } else {
        cells.set(totals.subarray(firstBoard, endBoard), offset + firstBoard);
      }
      for (let board = firstBoard; (isLastPeg || needsOneCaptive) && board < endBoard; board++) {
        const cell = offset + board;
        const free = counts[4 * board + OWN_FALLS] ?? 0;
        if (isLastPeg ? free === 0 : counts[4 * board + OPPOSING_FALLS] !== 0) {
          cells[cell] = DECIDED + 1;
          decided[cell >> 5] = (decided[cell >> 5] ?? 0) | (1 << cell);
        } else if (isLastPeg) {
          cells[cell] = free;
        }
      }
    }
    return decided;
  }

  /** The offsets of the runs that lead here, by what falls and then by a pass. The sides change places. */
  private findSources({ myPegs, theirPegs, myLost, theirLost }: Run, sources: Int32Array): void {
    const before = (pushed: number, taken: number): Run | undefined =>
      this.runs.find({
        myPegs: theirPegs - pushed,
        theirPegs: myPegs + taken,
        myLost: theirLost,
        theirLost: myLost - taken,
      });
    const unchanged = before(0, 0);
    const mustPass = unchanged?.myHand === 0;
    sources[NOTHING_FALLS] = before(1, 0)?.offset ?? NO_RUN;
    sources[OPPOSING_FALLS] = before(1, 1)?.offset ?? NO_RUN;
    sources[OWN_FALLS] = unchanged && !mustPass ? unchanged.offset : NO_RUN;
    sources[PASS] = mustPass ? unchanged.offset : NO_RUN;
  }

  /**
   * What becomes of a cell when one of its moves is found to lead to this distance, plus 256 if that decides it. This
   * is looked up, as a branch in the hottest loop could not be predicted.
   */
  private updatesAt(distance: number): Uint16Array {
    // One move into a lost position wins; a position is lost only when its last move is known to lose.
    const decisive = this.moverWinsIn(distance) ? 1 : DECIDED;
    return Uint16Array.from({ length: 256 }, (_, cell) =>
      cell <= decisive ? 256 + DECIDED + distance + 1 : cell - Number(cell <= DECIDED),
    );
  }

  /** False if the run has no fresh cell. */
  private stepBack(
    { offset, firstBoard, endBoard }: Run,
    sources: Int32Array,
    firstSource: number,
    updates: Uint16Array,
    fresh: Int32Array,
    next: Int32Array,
  ): boolean {
    const { firstPush, pushes, swapped } = this.boards;
    const { cells } = this;
    const beforePass = sources[firstSource + PASS] ?? NO_RUN;
    let found = false;
    for (let word = (offset + firstBoard) >> 5; word << 5 < offset + endBoard; word++) {
      for (let bits = fresh[word] ?? 0; bits !== 0; bits &= bits - 1) {
        const board = (word << 5) + 31 - Math.clz32(bits & -bits) - offset;
        const end = firstPush[board + 1] ?? 0;
        for (let push = firstPush[board] ?? 0; push < end; push++) {
          const entry = pushes[push] ?? 0;
          reach((sources[firstSource + (entry & 3)] ?? 0) + (entry >> 2), cells, updates, next);
        }
        if (beforePass !== NO_RUN) {
          reach(beforePass + (swapped[board] ?? 0), cells, updates, next);
        }
        found = true;
      }
    }
    return found;
  }
}
