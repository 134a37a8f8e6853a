/** Seen from above before any turning: a to c from left to right, 1 to 3 from near to far. */
export const HOLES = ['a1', 'b1', 'c1', 'a2', 'b2', 'c2', 'a3', 'b3', 'c3'] as const;
export type Hole = (typeof HOLES)[number];

/** A position on the table, named after the hole that lies there before any turning. */
export type Place = Hole;

/** Quarter turns clockwise, from 0 to 3. */
export type Facing = number;

const HOLE_NAMES: ReadonlySet<string> = new Set(HOLES);

export function isHole(text: string): text is Hole {
  return HOLE_NAMES.has(text);
}

export function columnOf(hole: Hole): number {
  return HOLES.indexOf(hole) % 3;
}

export function rowOf(hole: Hole): number {
  return Math.floor(HOLES.indexOf(hole) / 3);
}

export function holeOn(column: number, row: number): Hole | undefined {
  return column >= 0 && column < 3 ? HOLES[row * 3 + column] : undefined;
}

export function byHole<Value>(valueAt: (hole: Hole) => Value): Record<Hole, Value> {
  return {
    a1: valueAt('a1'),
    b1: valueAt('b1'),
    c1: valueAt('c1'),
    a2: valueAt('a2'),
    b2: valueAt('b2'),
    c2: valueAt('c2'),
    a3: valueAt('a3'),
    b3: valueAt('b3'),
    c3: valueAt('c3'),
  };
}

export const NEIGHBOURS: Readonly<Record<Hole, readonly Hole[]>> = byHole((hole) =>
  HOLES.filter((other) => Math.abs(columnOf(other) - columnOf(hole)) + Math.abs(rowOf(other) - rowOf(hole)) === 1),
);

export function mirrorOf(hole: Hole): Hole {
  return holeOn(2 - columnOf(hole), rowOf(hole)) ?? hole;
}

/** Where a hole lies on the table once the block has been turned. */
export function placeOf(hole: Hole, facing: Facing): Place {
  return facing === 0 ? hole : placeOf(holeOn(rowOf(hole), 2 - columnOf(hole)) ?? hole, facing - 1);
}

export function holeAt(place: Place, facing: Facing): Hole {
  return placeOf(place, (4 - facing) % 4);
}
