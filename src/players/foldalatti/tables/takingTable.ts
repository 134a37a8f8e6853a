import { pegsIn } from '../planes.ts';
import type { Position } from '../search/position.ts';
import { allBoards, BOARD_COUNT, boardOf, byBoard, NOTHING_FALLS, OPPOSING_FALLS, OWN_FALLS } from './boards.ts';
import { CaptureLimit } from './captureLimit.ts';
import type { Table } from './table.ts';

/** Up to this, a cell counts the moves not yet known to lose. What it holds above this is the distance to the end. */
const DECIDED = 9;

/**
 * For Capture and Knockout, where a position is a board and the pegs that each side has lost. Each board has a grid of
 * cells, one byte each: a row for each of the mover's losses and a column for each of the opponent's.
 */
export class TakingTable implements Table {
  private readonly boards = allBoards();
  /** Null in Knockout, where an empty hand loses instead. */
  private readonly captivesToWin: number | null;
  /** The mover's pegs that are not in the block: the hand and the losses together. */
  private readonly outside: Int8Array;
  /** For each board, 32 times its first cell plus its columns: one read and not two, in the hottest loop. */
  private readonly grids: Int32Array;
  private readonly limit: CaptureLimit | null;
  private readonly cells: Uint8Array;

  constructor(pegs: number, captivesToWin: number | null) {
    this.captivesToWin = captivesToWin;
    this.outside = byBoard((mine) => pegs - pegsIn(mine));
    this.limit = captivesToWin === null ? null : new CaptureLimit(pegs);
    let size = 0;
    this.grids = this.boards.swapped.map((swapped, board) => {
      const first = size;
      size += this.rowsOf(board) * this.rowsOf(swapped);
      return (first << 5) | this.rowsOf(swapped);
    });
    this.cells = new Uint8Array(size);

    let fresh = this.decideLastTurns();
    let next: Int32Array = new Int32Array(BOARD_COUNT);
    for (let distance = 1; this.stepBack(distance, fresh, next); distance++) {
      [fresh, next] = [next, fresh.fill(0)];
    }
  }

  get bytes(): number {
    return this.cells.byteLength + this.grids.byteLength + this.outside.byteLength + (this.limit?.bytes ?? 0);
  }

  leadAtLimit(position: Position, turnsLeft: number): number | null {
    return this.limit?.leadOf(position, turnsLeft) ?? null;
  }

  distanceOf({ mine, theirs, myLost, theirLost }: Position): number {
    const distance = (this.cells[this.rowStart(boardOf(mine, theirs), myLost) + theirLost] ?? 0) - DECIDED;
    if (distance <= 0) {
      return 0;
    }
    return this.moverWinsIn(distance) ? distance : -distance;
  }

  /** Capture is ended by its winner, and Knockout by its loser. */
  private moverWinsIn(distance: number): boolean {
    return (distance % 2 === 1) === (this.captivesToWin !== null);
  }

  private rowsOf(board: number): number {
    return this.captivesToWin ?? Math.max(0, this.outside[board] ?? 0);
  }

  private rowStart(board: number, row: number): number {
    const grid = this.grids[board] ?? 0;
    return (grid >> 5) + row * (grid & 31);
  }

  /** Counts every cell's moves and marks the games that end this turn. Gives each board's rows that have a mark. */
  private decideLastTurns(): Int32Array {
    const { cells, captivesToWin } = this;
    // For each board, its pushes by what they drop.
    const counts = new Uint8Array(4 * BOARD_COUNT);
    this.boards.pushes.forEach((push) => {
      counts[push] = (counts[push] ?? 0) + 1;
    });
    return new Int32Array(BOARD_COUNT).map((_, board) => {
      const columns = (this.grids[board] ?? 0) & 31;
      const free = counts[4 * board + OWN_FALLS] ?? 0;
      const taking = counts[4 * board + OPPOSING_FALLS] ?? 0;
      const all = (counts[4 * board + NOTHING_FALLS] ?? 0) + free + taking;
      let marked = 0;
      for (let row = 0; row < this.rowsOf(board); row++) {
        const hand = (this.outside[board] ?? 0) - row;
        const start = this.rowStart(board, row);
        const pushes = captivesToWin === null && hand === 1 ? free : all;
        const moves = hand > 0 ? pushes : 1;
        for (let column = 0; column < columns; column++) {
          const ends = moves === 0 || (column + 1 === captivesToWin && hand > 0 && taking > 0);
          cells[start + column] = ends ? DECIDED + 1 : moves;
          marked |= Number(ends) << row;
        }
      }
      return marked;
    });
  }

  /** Decides what follows from the cells at one distance, which lie in the `fresh` rows. False if there were none. */
  private stepBack(distance: number, fresh: Int32Array, next: Int32Array): boolean {
    const { cells } = this;
    const mark = DECIDED + distance;
    // One move into a lost position wins; a position is lost only when its last move is known to lose.
    const decisive = this.moverWinsIn(distance) ? 1 : DECIDED;
    const updates = Uint16Array.from({ length: 256 }, (_, cell) =>
      cell <= decisive ? 256 + mark + 1 : cell - Number(cell <= DECIDED),
    );
    let found = false;
    for (let board = 0; board < fresh.length; board++) {
      for (let rows = fresh[board] ?? 0; rows !== 0; rows &= rows - 1) {
        const row = 31 - Math.clz32(rows & -rows);
        const start = this.rowStart(board, row);
        const columns = (this.grids[board] ?? 0) & 31;
        for (let column = 0; column < columns; column++) {
          if (cells[start + column] === mark) {
            this.reachAllBefore(board, row, column, updates, next);
          }
        }
        found = true;
      }
    }
    return found;
  }

  /** Seen from the side that has just moved, rows and columns change places. */
  private reachAllBefore(board: number, row: number, column: number, updates: Uint16Array, next: Int32Array): void {
    const { firstPush, pushes, swapped } = this.boards;
    const { outside } = this;
    const canPass = this.captivesToWin !== null;
    const end = firstPush[board + 1] ?? 0;
    for (let push = firstPush[board] ?? 0; push < end; push++) {
      const entry = pushes[push] ?? 0;
      const lostBefore = row - ((entry >> 1) & 1);
      if (lostBefore >= 0 && (!canPass || column < (outside[entry >> 2] ?? 0))) {
        this.reach(entry >> 2, column, lostBefore, updates, next);
      }
    }
    if (canPass && column >= (outside[swapped[board] ?? 0] ?? 0)) {
      this.reach(swapped[board] ?? 0, column, row, updates, next);
    }
  }

  /**
   * `updates` gives a cell's new byte, plus 256 if that decides it. A branch here could not be predicted, and would
   * keep the processor from fetching several cells at once.
   */
  private reach(board: number, row: number, column: number, updates: Uint16Array, next: Int32Array): void {
    const cell = this.rowStart(board, row) + column;
    const update = updates[this.cells[cell] ?? 0] ?? 0;
    this.cells[cell] = update;
    next[board] = (next[board] ?? 0) | ((update >> 8) << row);
  }
}
