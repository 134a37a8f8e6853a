import type { Bores, Colour } from '../../rules/foldalatti/bores.ts';
import { HOLES, type Hole } from '../../rules/foldalatti/holes.ts';

/** Some holes: bit n stands for `HOLES[n]`. */
export type HoleMask = number;

/** One colour's pegs as three faces: the tops in the lowest nine bits, then the middles, then the underside. */
export type Planes = number;

export const HOLE_COUNT = 9;
export const WHOLE_FACE: HoleMask = 0x1ff;
const FIRST_BORE: Planes = 0x40201;

export function faceOf(holes: readonly Hole[]): HoleMask {
  return holes.reduce((face, hole) => face | (1 << HOLES.indexOf(hole)), 0);
}

export function planesOf(bores: Bores, colour: Colour): Planes {
  let planes = 0;
  HOLES.forEach((hole, index) => {
    bores[hole].forEach((peg, depth) => {
      planes |= Number(peg === colour) << (depth * HOLE_COUNT + index);
    });
  });
  return planes;
}

export function topFace(planes: Planes): HoleMask {
  return planes & WHOLE_FACE;
}

export function middleFace(planes: Planes): HoleMask {
  return (planes >> 9) & WHOLE_FACE;
}

export function underFace(planes: Planes): HoleMask {
  return planes >> 18;
}

/** Moves one bore's pegs down a step; the one on the underside is gone. */
export function shoved(planes: Planes, hole: number): Planes {
  const bore = FIRST_BORE << hole;
  return (planes & ~bore) | (((planes & bore) << 9) & bore);
}

/** A value for each of the 512 faces, worked out once. */
export function byFace(valueFor: (face: HoleMask) => number): Int16Array {
  return Int16Array.from({ length: WHOLE_FACE + 1 }, (_, face) => valueFor(face));
}

const SIZES = byFace((face) => face.toString(2).replaceAll('0', '').length);

export function sizeOf(face: HoleMask): number {
  return SIZES[face] ?? 0;
}

export function pegsIn(planes: Planes): number {
  return sizeOf(topFace(planes)) + sizeOf(middleFace(planes)) + sizeOf(underFace(planes));
}

/**
 * What a bore holds, as a number from 0 (empty) to 14. One more than it is, in binary, a leading 1 and then the pegs
 * from the oldest to the newest, with 1 for the mover's.
 */
export type Kind = number;

export function kindAt(mine: Planes, theirs: Planes, hole: number): Kind {
  return (gathered(mine >> hole) << 1) + gathered(theirs >> hole);
}

function gathered(planes: Planes): number {
  return (planes & 1) | ((planes >> 8) & 2) | ((planes >> 16) & 4);
}
