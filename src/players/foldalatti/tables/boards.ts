import { HOLE_COUNT, type Kind, kindAt, type Planes } from '../planes.ts';

/**
 * Where holes are alike, a board is only how many of its nine bores are of each kind, seen from the mover's side.
 * After the opening no bore is empty, which leaves 14 kinds and 497,420 boards.
 */
const KINDS = 14;

function binomial(from: number, chosen: number): number {
  return chosen === 0 ? 1 : Math.round((binomial(from - 1, chosen - 1) * from) / chosen);
}

export const BOARD_COUNT = binomial(HOLE_COUNT + KINDS - 1, HOLE_COUNT);
const PUSH_COUNT = KINDS * binomial(HOLE_COUNT + KINDS - 2, HOLE_COUNT - 1);

/** The terms of the combinatorial number system, by kind and by the bores of that kind or a lower one. */
const TERMS = Int32Array.from({ length: KINDS * 16 }, (_, at) => binomial((at & 15) + (at >> 4) - 1, at >> 4));

function numberOf(counts: Uint8Array): number {
  let board = 0;
  let bores = 0;
  for (let kind = 1; kind < KINDS; kind++) {
    bores += counts[kind] ?? 0;
    board += TERMS[(kind << 4) | bores] ?? 0;
  }
  return board;
}

function add(counts: Uint8Array, kind: Kind, bores: number): void {
  counts[kind] = (counts[kind] ?? 0) + bores;
}

const scratch = new Uint8Array(KINDS + 1);

export function boardOf(mine: Planes, theirs: Planes): number {
  for (let kind = 1; kind <= KINDS; kind++) {
    scratch[kind] = 0;
  }
  for (let hole = 0; hole < HOLE_COUNT; hole++) {
    add(scratch, kindAt(mine, theirs, hole), 1);
  }
  return numberOf(scratch);
}

/** What a push drops, in the two low bits of an entry of `pushes`. The higher bit is the pegs that it takes. */
export const NOTHING_FALLS = 0;
export const OWN_FALLS = 1;
export const OPPOSING_FALLS = 2;

export interface Boards {
  /** One way to lay each board out. */
  readonly mine: Int32Array;
  readonly theirs: Int32Array;
  /** The same board from the other side, as after a look or a pass. */
  readonly swapped: Int32Array;
  /** The pushes that lead to a board lie in `pushes` from `firstPush[board]` up to `firstPush[board + 1]`. */
  readonly firstPush: Int32Array;
  /** Four times the board that was pushed into, plus what fell. */
  readonly pushes: Int32Array;
}

function depthOf(kind: Kind): number {
  return 31 - Math.clz32(kind + 1);
}

function swappedKind(kind: Kind): Kind {
  return ((kind + 1) ^ ((1 << depthOf(kind)) - 1)) - 1;
}

function moverPegsIn(kind: Kind): Planes {
  const pegs = (kind + 1) ^ (1 << depthOf(kind));
  return (pegs & 1) | ((pegs & 2) << 8) | ((pegs & 4) << 16);
}

/** Calls `visit` with every board's counts, in the order of their numbers. */
function forEachBoard(counts: Uint8Array, kind: Kind, bores: number, visit: () => void): void {
  if (kind === 1) {
    counts[kind] = bores;
    visit();
    return;
  }
  for (let count = bores; count >= 0; count--) {
    counts[kind] = count;
    forEachBoard(counts, kind - 1, bores - count, visit);
  }
}

function buildBoards(): Boards {
  const mine = new Int32Array(BOARD_COUNT);
  const theirs = new Int32Array(BOARD_COUNT);
  const swapped = new Int32Array(BOARD_COUNT);
  const firstPush = new Int32Array(BOARD_COUNT + 1);
  const pushes = new Int32Array(PUSH_COUNT);
  const counts = new Uint8Array(KINDS + 1);
  const pusherCounts = new Uint8Array(KINDS + 1);
  let board = 0;
  let push = 0;

  function notePush(earlier: Kind, falls: number): void {
    add(pusherCounts, earlier, 1);
    pushes[push++] = (numberOf(pusherCounts) << 2) | falls;
    add(pusherCounts, earlier, -1);
  }

  function notePushesMaking(kind: Kind): void {
    const withoutTop = ((kind + 1) >> 1) - 1;
    add(pusherCounts, kind, -1);
    notePush(withoutTop, NOTHING_FALLS);
    if (depthOf(kind) === 3) {
      // The same two pegs with an opposing peg under them, and with the pusher's own.
      notePush(withoutTop + 4, OPPOSING_FALLS);
      notePush(withoutTop + 8, OWN_FALLS);
    }
    add(pusherCounts, kind, 1);
  }

  forEachBoard(counts, KINDS, HOLE_COUNT, () => {
    let hole = 0;
    for (let kind = 1; kind <= KINDS; kind++) {
      const count = counts[kind] ?? 0;
      // Multiplying by a run of bits copies a bore into that many holes.
      const holes = ((1 << count) - 1) << hole;
      mine[board] = (mine[board] ?? 0) | (moverPegsIn(kind) * holes);
      theirs[board] = (theirs[board] ?? 0) | (moverPegsIn(swappedKind(kind)) * holes);
      pusherCounts[swappedKind(kind)] = count;
      hole += count;
    }
    swapped[board] = numberOf(pusherCounts);
    // The even kinds have the pusher's peg on top. Kind 2 is a single peg, which only the opening makes.
    for (let kind = 4; kind <= KINDS; kind += 2) {
      if (pusherCounts[kind] !== 0) {
        notePushesMaking(kind);
      }
    }
    firstPush[++board] = push;
  });
  return { mine, theirs, swapped, firstPush, pushes };
}

let built: Boards | undefined;

export function allBoards(): Boards {
  built ??= buildBoards();
  return built;
}

/** A small number for each board, from the pegs of the mover and of the opponent. */
export function byBoard(valueFor: (mine: Planes, theirs: Planes) => number): Int8Array {
  const { mine, theirs } = allBoards();
  return new Int8Array(BOARD_COUNT).map((_, board) => valueFor(mine[board] ?? 0, theirs[board] ?? 0));
}
