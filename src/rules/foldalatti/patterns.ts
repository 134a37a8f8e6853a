import { columnOf, HOLES, type Hole, holeOn, mirrorOf, placeOf, rowOf } from './holes.ts';

export type Shape = readonly Hole[];
export type Pattern = readonly Shape[];

export const THREE_IN_A_ROW: Pattern = [
  ['a1', 'b1', 'c1'],
  ['a1', 'b2', 'c3'],
];

const SHIFTS = [-2, -1, 0, 1, 2];

function orientationsOf(shape: Shape): Shape[] {
  return [shape, shape.map(mirrorOf)].flatMap((side) =>
    [0, 1, 2, 3].map((turns) => side.map((hole) => placeOf(hole, turns))),
  );
}

function shiftsOf(shape: Shape): Shape[] {
  return SHIFTS.flatMap((right) =>
    SHIFTS.map((up) => shape.map((hole) => holeOn(columnOf(hole) + right, rowOf(hole) + up))),
  )
    .filter((shifted) => !shifted.includes(undefined))
    .map((shifted) => HOLES.filter((hole) => shifted.includes(hole)));
}

const knownPlacements = new WeakMap<Pattern, readonly Shape[]>();

/** Every way in which a pattern fits on the grid: turned, mirrored and shifted. */
export function placementsOf(pattern: Pattern): readonly Shape[] {
  let placements = knownPlacements.get(pattern);
  if (!placements) {
    const all = pattern.flatMap(orientationsOf).flatMap(shiftsOf);
    placements = [...new Map(all.map((shape) => [shape.join(), shape])).values()];
    knownPlacements.set(pattern, placements);
  }
  return placements;
}

/** One placement of the pattern that these holes cover. */
export function findPattern(pattern: Pattern, holes: readonly Hole[]): Shape | undefined {
  return placementsOf(pattern).find(
    (shape) => shape.length <= holes.length && shape.every((hole) => holes.includes(hole)),
  );
}

/** Of the placement that lacks the fewest holes: how many of its holes are among these, and how many it has. */
export function nearestTo(pattern: Pattern, holes: readonly Hole[]): { have: number; need?: number } {
  const [best] = placementsOf(pattern)
    .map((shape) => ({ need: shape.length, have: shape.filter((hole) => holes.includes(hole)).length }))
    .sort((one, other) => one.need - one.have - (other.need - other.have));
  return best ?? { have: 0 };
}
