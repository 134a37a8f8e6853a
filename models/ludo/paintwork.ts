// The paint of the 52-square board.
import { MOST_PAWNS, SEATS, type Seat, START, YARD } from '../../src/rules/ludo/board.ts';
import { CREAM, MARKS, PAINTS, STAR } from '../../src/scene/ludo/colours.ts';
import { LAYOUTS } from '../../src/scene/ludo/layouts.ts';
import { nestPoint, type Point, placePoint, trackPoint } from '../../src/scene/ludo/squares.ts';
import { arrow, disc, element, GOLD, LINE, panel, picture, placed, shape, stroke, WALNUT } from './svg.ts';

const LAYOUT = LAYOUTS[52];
const { track } = LAYOUT;

/** A rounded square, with a round window of bare wood. */
const YARD_PANEL =
  'M-2.36-2.86H2.36q.5 0 .5 .5V2.36q0 .5-.5 .5H-2.36q-.5 0-.5-.5V-2.36q0-.5 .5-.5ZM-2.2 0a2.2 2.2 0 0 0 4.4 0a2.2 2.2 0 0 0-4.4 0Z';

function tile(point: Point, fill: string): string {
  return panel(point, 0.92, 0.16, { fill, ...LINE });
}

/** A folk tulip that points up the page. */
function tulip(petal: string, leaf: string): string[] {
  const leaves = [-1, 1].map((side) =>
    element('path', { d: 'M0 .5Q.14 .12 .66 .26Q.42 .62 0 .5', fill: leaf, transform: `scale(${side} 1)` }),
  );
  const bloom =
    'M0 .2C-.34 .2-.26-.14-.42-.32Q-.2-.32-.11-.14Q-.14-.36 0-.52Q.14-.36 .11-.14Q.2-.32 .42-.32C.26-.14 .34 .2 0 .2';
  return [stroke('M0 .2V.52', leaf, 0.06), ...leaves, element('path', { d: bloom, fill: petal })];
}

function yard(colour: Seat): string[] {
  const { main, dark, pale } = PAINTS[colour];
  const middle = placePoint(LAYOUT, colour, YARD);
  const beads = Array.from({ length: 44 }, (_, bead): Point => {
    const angle = (2 * Math.PI * bead) / 44;
    return [middle[0] + 2.36 * Math.cos(angle), middle[1] + 2.36 * Math.sin(angle)];
  });
  const nests = Array.from({ length: MOST_PAWNS }, (_, pawn) => nestPoint(LAYOUT, colour, pawn));
  return [
    placed(middle, 0, element('path', { d: YARD_PANEL, fill: main, 'fill-rule': 'evenodd', ...LINE })),
    ...beads.map((bead) => disc(bead, 0.055, { fill: CREAM })),
    ...[45, 135, 225, 315].map((degrees) =>
      placed(middle, degrees, placed([0, -3.12], 0, ...tulip(CREAM, colour === 'yellow' ? dark : pale))),
    ),
    ...nests.map((nest) => disc(nest, 0.66, { fill: CREAM, stroke: main, 'stroke-width': 0.08 })),
    shape(MARKS[colour], middle, 0.42, { fill: main, stroke: dark, 'stroke-width': 0.04 }),
  ];
}

/** Pale inside, so that a pawn of its colour stands out on it. */
function ownTile(colour: Seat, point: Point): string[] {
  const { main, pale } = PAINTS[colour];
  return [tile(point, main), panel(point, 0.72, 0.08, { fill: pale })];
}

/** Its start square, the turn off the track, and the garden path. */
function way(colour: Seat, degrees: number): string[] {
  const { main, dark } = PAINTS[colour];
  const path = Array.from({ length: track.house - track.ownPlaces }, (_, step) =>
    placePoint(LAYOUT, colour, track.ownPlaces + step),
  );
  return [
    ...ownTile(colour, placePoint(LAYOUT, colour, START)),
    arrow(placePoint(LAYOUT, colour, START), degrees, dark),
    placed(placePoint(LAYOUT, colour, track.ownPlaces - 1), degrees, stroke('M-.2 .08L0-.14L.2 .08', main, 0.12)),
    ...path.flatMap((point) => [...ownTile(colour, point), shape(MARKS[colour], point, 0.2, { fill: main })]),
  ];
}

/** One side of the house's hipped roof, with its rows of round tiles. */
function roof(colour: Seat, degrees: number): string {
  const { main, pale } = PAINTS[colour];
  const rows = [1, 2, 3, 4].map((row) => {
    const eaves = row * 0.3 + 0.08;
    return `M${(-row * 0.3).toFixed(2)} ${eaves.toFixed(2)}${'a.15 .13 0 0 0 .3 0'.repeat(row * 2)}`;
  });
  return placed(
    [0, 0],
    degrees,
    element('path', { d: 'M0 0L1.47 1.47H-1.47Z', fill: pale, ...LINE }),
    stroke(rows.join(''), main, 0.04),
  );
}

export function boardPaint(): string {
  const starts: readonly number[] = Object.values(track.starts);
  const plain = Array.from({ length: track.squares }, (_, square) => square).filter(
    (square) => !starts.includes(square),
  );
  return picture(
    panel([0, 0], 15.2, 0.5, { fill: 'none', ...LINE }),
    ...plain.map((square) => tile(trackPoint(LAYOUT, square), CREAM)),
    ...SEATS.flatMap((colour, quarter) => [...yard(colour), ...way(colour, 90 * quarter), roof(colour, 90 * quarter)]),
    stroke('M-1.42-1.42L1.42 1.42M1.42-1.42L-1.42 1.42', WALNUT, 0.1),
    disc([0, 0], 0.17, { fill: GOLD, stroke: WALNUT, 'stroke-width': 0.07 }),
  );
}

/** Laid over the board only when the safe squares are in play. */
export function safeSquarePaint(): string {
  return picture(
    ...track.safeSquares
      .map((square) => trackPoint(LAYOUT, square))
      .flatMap((point) => [tile(point, WALNUT), shape(STAR, point, 0.38, { fill: '#ffe08a' })]),
  );
}
