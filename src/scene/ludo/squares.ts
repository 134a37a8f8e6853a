import { GARDEN_PATH, HOUSE, SEATS, type Seat, START_SQUARE, squareOf, YARD } from '../../rules/ludo/board.ts';

/** In squares from the middle of the board: to the right, and toward the viewer. */
export type Point = readonly [x: number, z: number];

// Red's quarter, which is the near left one. The others are the same, turned.
const TRACK_QUARTER: readonly Point[] = [
  ...[6, 5, 4, 3, 2].map((z): Point => [-1, z]),
  ...[-2, -3, -4, -5, -6, -7].map((x): Point => [x, 1]),
  [-7, 0],
  [-7, -1],
];
const YARD_MIDDLE: Point = [-4.5, 4.5];
const NEST_OFFSETS: readonly Point[] = [
  [-0.95, -0.95],
  [0.95, -0.95],
  [-0.95, 0.95],
  [0.95, 0.95],
];
const HOUSE_DOOR: Point = [0, 1];
const HOUSE_ROOMS: readonly Point[] = [
  [0, 0.5],
  [-0.67, 1.16],
  [0.67, 1.16],
  [0, 1.16],
];

/** Turns a point clockwise, as seen from above. */
export function quarterTurned([x, z]: Point, quarters: number): Point {
  return quarters === 0 ? [x, z] : quarterTurned([-z, x], quarters - 1);
}

function inQuarterOf(colour: Seat, point: Point): Point {
  return quarterTurned(point, SEATS.indexOf(colour));
}

export function trackPoint(square: number): Point {
  const quarter = START_SQUARE.green;
  return quarterTurned(TRACK_QUARTER[square % quarter] ?? [0, 0], Math.floor(square / quarter));
}

/** The middle of a place: of a square, of the yard, or of the colour's part of the house. */
export function placePoint(colour: Seat, place: number): Point {
  if (place === YARD) {
    return inQuarterOf(colour, YARD_MIDDLE);
  }
  if (place >= GARDEN_PATH) {
    return inQuarterOf(colour, [HOUSE_DOOR[0], HOUSE_DOOR[1] + HOUSE - place]);
  }
  return trackPoint(squareOf(colour, place));
}

/** Each pawn has a nest of its own in the yard. */
export function nestPoint(colour: Seat, pawn: number): Point {
  const [x, z] = placePoint(colour, YARD);
  const [right, near] = NEST_OFFSETS[pawn] ?? [0, 0];
  return [x + right, z + near];
}

/** And a room of its own in the house. */
export function roomPoint(colour: Seat, pawn: number): Point {
  return inQuarterOf(colour, HOUSE_ROOMS[pawn] ?? HOUSE_DOOR);
}
