import type { Point } from './squares.ts';

const MIDDLE: readonly Point[] = [[0, 0]];
const TWO: readonly Point[] = [
  [-1, 1],
  [1, -1],
];
const FOUR: readonly Point[] = [...TWO, [-1, -1], [1, 1]];
const LAYOUTS: readonly (readonly Point[])[] = [
  MIDDLE,
  TWO,
  [...TWO, ...MIDDLE],
  FOUR,
  [...FOUR, ...MIDDLE],
  [...FOUR, [-1, 0], [1, 0]],
];

/** A face's pips, on a grid from -1 to 1. */
export function pipsOf(value: number): readonly Point[] {
  return LAYOUTS[value - 1] ?? [];
}
