import { HOLE_COUNT, type Kind, kindAt, type Planes, pegsIn } from '../planes.ts';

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

/** What a push drops, in the two low bits of an entry of `pushes`. The higher bit is the pegs that it takes. */
export const NOTHING_FALLS = 0;
export const OWN_FALLS = 1;
export const OPPOSING_FALLS = 2;

/** Boards with the same numbers of pegs form a family, and are numbered in one run. */
const FAMILY_COUNT = 32 * 32;

export function familyOf(myPegs: number, theirPegs: number): number {
  return 32 * myPegs + theirPegs;
}

export interface Boards {
  /** One way to lay each board out. */
  readonly mine: Int32Array;
  readonly theirs: Int32Array;
  /** The same board from the other side, as after a look or a pass. */
  readonly swapped: Int32Array;
  /** A family's boards run from `firstBoard[family]` up to `firstBoard[family + 1]`. */
  readonly firstBoard: Int32Array;
  /** The pushes that lead to a board lie in `pushes` from `firstPush[board]` up to `firstPush[board + 1]`. */
  readonly firstPush: Int32Array;
  /** Four times the board that was pushed into, plus what fell. */
  readonly pushes: Int32Array;
  /** A board's number, by the rank of its counts. */
  readonly numbers: Int32Array;
}

/** The terms of the combinatorial number system, by kind and by the bores of that kind or a lower one. */
const TERMS = Int32Array.from({ length: KINDS * 16 }, (_, at) => binomial((at & 15) + (at >> 4) - 1, at >> 4));

/** The bores of each kind on the board in hand. */
const counts = new Uint8Array(KINDS + 1);

function add(kind: Kind, bores: number): void {
  counts[kind] = (counts[kind] ?? 0) + bores;
}

function count(mine: Planes, theirs: Planes): void {
  counts.fill(0);
  for (let hole = 0; hole < HOLE_COUNT; hole++) {
    add(kindAt(mine, theirs, hole), 1);
  }
}

function rankOfCounts(): number {
  let rank = 0;
  let bores = 0;
  for (let kind = 1; kind < KINDS; kind++) {
    bores += counts[kind] ?? 0;
    rank += TERMS[(kind << 4) | bores] ?? 0;
  }
  return rank;
}

function depthOf(kind: Kind): number {
  return 31 - Math.clz32(kind + 1);
}

function spread(pegs: number): Planes {
  return (pegs & 1) | ((pegs & 2) << 8) | ((pegs & 4) << 16);
}

type BoardVisitor = (mine: Planes, theirs: Planes) => void;

/** Fills the holes from `hole` on with bores of this kind or a lower one, in every way. */
function layOut(
  visit: BoardVisitor,
  hole: number = 0,
  highest: Kind = KINDS,
  mine: Planes = 0,
  theirs: Planes = 0,
): void {
  if (hole === HOLE_COUNT) {
    visit(mine, theirs);
    return;
  }
  for (let kind = 1; kind <= highest; kind++) {
    const pegs = (1 << depthOf(kind)) - 1;
    const myPegs = (kind + 1) & pegs;
    layOut(visit, hole + 1, kind, mine | (spread(myPegs) << hole), theirs | (spread(pegs ^ myPegs) << hole));
  }
}

function numberBoards(): Pick<Boards, 'mine' | 'theirs' | 'firstBoard' | 'numbers'> {
  const sizes = new Int32Array(FAMILY_COUNT + 1);
  layOut((myPlanes, theirPlanes) => {
    const family = familyOf(pegsIn(myPlanes), pegsIn(theirPlanes));
    sizes[family] = (sizes[family] ?? 0) + 1;
  });
  const firstBoard = sizes.map((_, family) => sizes.subarray(0, family).reduce((sum, size) => sum + size, 0));
  const nextBoard = firstBoard.slice();
  const mine = new Int32Array(BOARD_COUNT);
  const theirs = new Int32Array(BOARD_COUNT);
  const numbers = new Int32Array(BOARD_COUNT);
  layOut((myPlanes, theirPlanes) => {
    const family = familyOf(pegsIn(myPlanes), pegsIn(theirPlanes));
    const board = nextBoard[family] ?? 0;
    nextBoard[family] = board + 1;
    mine[board] = myPlanes;
    theirs[board] = theirPlanes;
    count(myPlanes, theirPlanes);
    numbers[rankOfCounts()] = board;
  });
  return { mine, theirs, firstBoard, numbers };
}

function buildBoards(): Boards {
  const { mine, theirs, firstBoard, numbers } = numberBoards();
  const swapped = new Int32Array(BOARD_COUNT);
  const firstPush = new Int32Array(BOARD_COUNT + 1);
  const pushes = new Int32Array(PUSH_COUNT);
  let push = 0;

  function notePush(earlier: Kind, later: Kind, falls: number): void {
    add(later, -1);
    add(earlier, 1);
    pushes[push++] = ((numbers[rankOfCounts()] ?? 0) << 2) | falls;
    add(earlier, -1);
    add(later, 1);
  }

  for (let board = 0; board < BOARD_COUNT; board++) {
    count(theirs[board] ?? 0, mine[board] ?? 0);
    swapped[board] = numbers[rankOfCounts()] ?? 0;
    // From the pusher's side, the even kinds have an own peg on top. Kind 2 is a single peg: only the opening makes it.
    for (let kind = 4; kind <= KINDS; kind += 2) {
      const withoutTop = ((kind + 1) >> 1) - 1;
      if (counts[kind] !== 0) {
        notePush(withoutTop, kind, NOTHING_FALLS);
      }
      if (counts[kind] !== 0 && depthOf(kind) === 3) {
        // The same two pegs with an opposing peg under them, and with the pusher's own.
        notePush(withoutTop + 4, kind, OPPOSING_FALLS);
        notePush(withoutTop + 8, kind, OWN_FALLS);
      }
    }
    firstPush[board + 1] = push;
  }
  return { mine, theirs, swapped, firstBoard, firstPush, pushes, numbers };
}

let built: Boards | undefined;

export function allBoards(): Boards {
  built ??= buildBoards();
  return built;
}

export function boardOf(mine: Planes, theirs: Planes): number {
  const { numbers } = allBoards();
  count(mine, theirs);
  return numbers[rankOfCounts()] ?? 0;
}

/** A small number for each board, from the pegs of the mover and of the opponent. */
export function byBoard(valueFor: (mine: Planes, theirs: Planes) => number): Int8Array {
  const { mine, theirs } = allBoards();
  return new Int8Array(BOARD_COUNT).map((_, board) => valueFor(mine[board] ?? 0, theirs[board] ?? 0));
}
