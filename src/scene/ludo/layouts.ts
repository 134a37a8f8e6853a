import { type BoardId, TRACKS, type Track, trackOf } from '../../rules/ludo/track.ts';

/** From the middle of the board, in lengths of `SQUARE`: to the right, and toward the viewer. */
export type Point = readonly [x: number, z: number];

/**
 * Where a board's places lie, in its own squares. It gives Red's quarter, which is the near left one; the others are
 * the same, turned.
 */
export interface Layout {
  readonly track: Track;
  /** The size of its squares, in lengths of `SQUARE`. Its pawns and marks are as much larger. */
  readonly scale: number;
  /** A square's corner radius, as a share of its width. */
  readonly rounding: number;
  /** The size of the ring round a pawn that can move. */
  readonly halo: number;
  /** The track, from the start square on. */
  readonly quarter: readonly Point[];
  /** How far from the middle the last place lies. The colour's own places lead straight there. */
  readonly lastPlace: number;
  readonly yard: {
    readonly middle: Point;
    readonly radius: number;
    /** How far each pawn's nest lies from the middle, along either side. */
    readonly nests: number;
    readonly pawnScale: number;
    /** Its painted edge: half its width, and the radius of its corners. */
    readonly outline: { readonly radius: number; readonly corner: number };
  };
}

function upward(...rows: number[]): Point[] {
  return rows.map((z) => [-1, z]);
}

function outward(...columns: number[]): Point[] {
  return columns.map((x) => [x, 1]);
}

export const LAYOUTS: Readonly<Record<BoardId, Layout>> = {
  52: {
    track: TRACKS[52],
    scale: 1,
    rounding: 0.185,
    halo: 1,
    quarter: [...upward(6, 5, 4, 3, 2), ...outward(-2, -3, -4, -5, -6, -7), [-7, 0], [-7, -1]],
    lastPlace: 1,
    yard: { middle: [-4.5, 4.5], radius: 2.2, nests: 0.95, pawnScale: 1.12, outline: { radius: 2.85, corner: 0.5 } },
  },
  40: {
    track: TRACKS[40],
    scale: 1.35,
    rounding: 0.5,
    halo: 1.12,
    quarter: [...upward(5, 4, 3, 2, 1), ...outward(-2, -3, -4, -5), [-5, 0]],
    lastPlace: 1,
    yard: { middle: [-3.55, 3.55], radius: 1.42, nests: 0.56, pawnScale: 1, outline: { radius: 1.5, corner: 1.5 } },
  },
};

export function layoutOf(options: { readonly board?: BoardId }): Layout {
  return LAYOUTS[trackOf(options).squares];
}
