// The paint of the 40-square board: circles on a line, and flowers after the embroidery of Kalocsa.
import { MOST_PAWNS, SEATS, type Seat, START, YARD } from '../../src/rules/ludo/board.ts';
import { CREAM, INK, MARKS, PAINTS } from '../../src/scene/ludo/colours.ts';
import { LAYOUTS } from '../../src/scene/ludo/layouts.ts';
import { nestPoint, type Point, placePoint, trackPoint } from '../../src/scene/ludo/squares.ts';
import { FLOWERS, type Flower, flower } from './flowers.ts';
import { around, arrow, disc, element, GOLD, LINE, picture, placed, shape, stroke, WALNUT } from './svg.ts';

const LAYOUT = LAYOUTS[40];
const { track, scale } = LAYOUT;
const CIRCLE = 0.43 * scale;
const YARD_RADIUS = LAYOUT.yard.radius * scale;
const OUTLINE = { stroke: INK, 'stroke-width': 0.055 };

function line(points: readonly Point[]): string {
  return `M${points.map((point) => point.map((length) => Number(length.toFixed(2))).join(' ')).join('L')}`;
}

/** A cord that joins the circles, on a band of stain that sets the track off from the corners. */
function way(): string[] {
  const points = Array.from({ length: track.squares }, (_, square) => trackPoint(LAYOUT, square));
  const path = `${line(points)}Z`;
  return [
    element('path', { d: path, fill: WALNUT, stroke: WALNUT, 'stroke-width': 1.06 * scale, opacity: 0.3 }),
    stroke(path, INK, 0.13),
    ...points.map((point) => disc(point, CIRCLE, { fill: CREAM, ...OUTLINE })),
  ];
}

/** Pale inside, so that a pawn of its colour stands out on it. */
function start(colour: Seat, degrees: number): string[] {
  const { main, dark, pale } = PAINTS[colour];
  const point = placePoint(LAYOUT, colour, START);
  return [
    disc(point, CIRCLE, { fill: main, ...OUTLINE }),
    disc(point, 0.74 * CIRCLE, { fill: pale }),
    arrow(point, degrees, dark),
    placed(placePoint(LAYOUT, colour, track.house - 1), degrees, stroke('M-.24 .1L0-.16L.24 .1', main, 0.15)),
  ];
}

/** Four squares in a row, under a gable that points at the middle. */
function house(colour: Seat, degrees: number): string[] {
  const { main, pale } = PAINTS[colour];
  const [wall, door, eaves] = [0.47 * scale, 4.45 * scale, 0.56 * scale];
  const outline = line([
    [0, eaves - wall],
    [wall, eaves],
    [wall, door],
    [-wall, door],
    [-wall, eaves],
  ]);
  const squares = Array.from({ length: MOST_PAWNS }, (_, square) => placePoint(LAYOUT, colour, track.house + square));
  return [
    placed([0, 0], degrees, element('path', { d: `${outline}Z`, fill: main, ...LINE })),
    ...squares.flatMap((point) => [
      disc(point, 0.88 * CIRCLE, { fill: pale, stroke: CREAM, 'stroke-width': 0.05 }),
      shape(MARKS[colour], point, 0.26, { fill: main }),
    ]),
  ];
}

/** A spray in one corner of a yard, which points up the page: a bloom, and a stem that trails off to either side. */
function spray(bloom: Flower): string[] {
  const side = [
    stroke('M.3-2.3Q.85-2.28 1.12-1.86', '#2f6b3a', 0.04),
    flower('leaf', [0.3, -2.25], 84, 0.56),
    flower('leaf', [0.62, -2.22], 128, 0.36),
    flower('forgetMeNot', [0.98, -1.98], 0, 0.14),
  ];
  return [
    ...side,
    element('g', { transform: 'scale(-1 1)' }, ...side),
    ...[-36, 0, 36].map((degrees) => flower('leaf', [degrees / 160, -2.68], degrees, degrees === 0 ? 0.6 : 0.42)),
    flower(bloom, [0, -2.44], 0, 0.45),
  ];
}

/** A round mat with a scalloped edge and eyelets, among flowers. */
function yard(colour: Seat, degrees: number): string[] {
  const { main, dark, pale } = PAINTS[colour];
  const middle = placePoint(LAYOUT, colour, YARD);
  const nests = Array.from({ length: MOST_PAWNS }, (_, pawn) => nestPoint(LAYOUT, colour, pawn));
  const scallops = line(around([0, 0], YARD_RADIUS - 0.08, 28, true)).replaceAll('L', 'A.22 .22 0 0 1 ');
  const blooms: readonly Flower[] = ['rose', 'paprika', 'rose', 'paprika'];
  return [
    ...blooms.map((bloom, corner) => placed(middle, degrees + 45 + 90 * corner, ...spray(bloom))),
    placed(middle, 0, element('path', { d: scallops, fill: main, ...LINE })),
    ...around(middle, YARD_RADIUS - 0.08, 28, false, 0.5).map((eyelet) => disc(eyelet, 0.06, { fill: CREAM })),
    // Pale inside, so that its pawns stand out on it.
    disc(middle, YARD_RADIUS - 0.22, { fill: pale }),
    ...nests.map((nest) => disc(nest, CIRCLE, { fill: CREAM, stroke: main, 'stroke-width': 0.07 })),
    shape(MARKS[colour], middle, 0.3, { fill: main, stroke: dark, 'stroke-width': 0.03 }),
    ...around(middle, 1.32, 4).map((point) => element('g', { fill: main }, flower('daisy', point, 0, 0.2))),
  ];
}

export function familyBoardPaint(): string {
  return picture(
    FLOWERS,
    ...way(),
    ...SEATS.flatMap((colour, quarter) => [yard, start, house].flatMap((part) => part(colour, 90 * quarter))),
    disc([0, 0], 0.6, { fill: CREAM, stroke: GOLD, 'stroke-width': 0.07 }),
    flower('rose', [0, 0], 0, 0.48),
  );
}
