import {
  GARDEN_PATH,
  HOUSE,
  PAWNS_PER_COLOUR,
  SAFE_SQUARES,
  SEATS,
  type Seat,
  START,
  START_SQUARE,
  TRACK_SQUARES,
  YARD,
} from '../../src/rules/ludo/board.ts';
import { CREAM, INK, MARKS, type Outline, PAINTS, STAR, svgPoints } from '../../src/scene/ludo/colours.ts';
import { BOARD, SQUARE } from '../../src/scene/ludo/dimensions.ts';
import { nestPoint, type Point, placePoint, trackPoint } from '../../src/scene/ludo/squares.ts';

// The board's paint, drawn in squares. Where it is clear, the wood shows.

type Attributes = Readonly<Record<string, string | number>>;

const ACROSS = BOARD.width / SQUARE;
const GOLD = '#c98a1b';
const WALNUT = '#6b4a2b';
const LINE = { stroke: INK, 'stroke-width': 0.03, 'stroke-opacity': 0.75 };

/** A rounded square, with a round window of bare wood. */
const YARD_PANEL =
  'M-2.36-2.86H2.36q.5 0 .5 .5V2.36q0 .5-.5 .5H-2.36q-.5 0-.5-.5V-2.36q0-.5 .5-.5ZM-2.2 0a2.2 2.2 0 0 0 4.4 0a2.2 2.2 0 0 0-4.4 0Z';

function element(name: string, attributes: Attributes, ...children: string[]): string {
  const written = Object.entries(attributes).map(
    ([key, value]) => `${key}="${typeof value === 'number' ? Number(value.toFixed(3)) : value}"`,
  );
  return `<${[name, ...written].join(' ')}${children.length > 0 ? `>\n${children.join('\n')}\n</${name}>` : '/>'}`;
}

function placed([x, y]: Point, degrees: number, ...children: string[]): string {
  return element('g', { transform: `translate(${x.toFixed(2)} ${y.toFixed(2)}) rotate(${degrees})` }, ...children);
}

function panel([x, y]: Point, width: number, corner: number, attributes: Attributes): string {
  return element('rect', { x: x - width / 2, y: y - width / 2, width, height: width, rx: corner, ...attributes });
}

function disc([cx, cy]: Point, r: number, attributes: Attributes): string {
  return element('circle', { cx, cy, r, ...attributes });
}

function shape(outline: Outline, [x, y]: Point, radius: number, attributes: Attributes): string {
  const points = svgPoints(outline.map(([across, down]) => [x + across * radius, y + down * radius]));
  return element('polygon', { points, ...attributes });
}

function tile(point: Point, fill: string): string {
  return panel(point, 0.92, 0.16, { fill, ...LINE });
}

function stroke(d: string, colour: string, width: number): string {
  return element('path', { d, fill: 'none', stroke: colour, 'stroke-width': width });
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
  const middle = placePoint(colour, YARD);
  const beads = Array.from({ length: 44 }, (_, bead): Point => {
    const angle = (2 * Math.PI * bead) / 44;
    return [middle[0] + 2.36 * Math.cos(angle), middle[1] + 2.36 * Math.sin(angle)];
  });
  const nests = Array.from({ length: PAWNS_PER_COLOUR }, (_, pawn) => nestPoint(colour, pawn));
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

function arrow(point: Point, degrees: number, colour: string): string {
  return placed(point, degrees, stroke('M0 .26V-.24M-.22-.03L0-.26L.22-.03', colour, 0.12));
}

/** Pale inside, so that a pawn of its colour stands out on it. */
function ownTile(colour: Seat, point: Point): string[] {
  const { main, pale } = PAINTS[colour];
  return [tile(point, main), panel(point, 0.72, 0.08, { fill: pale })];
}

/** Its start square, the turn off the track, and the garden path. */
function way(colour: Seat, degrees: number): string[] {
  const { main, dark } = PAINTS[colour];
  const path = Array.from({ length: HOUSE - GARDEN_PATH }, (_, step) => placePoint(colour, GARDEN_PATH + step));
  return [
    ...ownTile(colour, placePoint(colour, START)),
    arrow(placePoint(colour, START), degrees, dark),
    placed(placePoint(colour, GARDEN_PATH - 1), degrees, stroke('M-.2 .08L0-.14L.2 .08', main, 0.12)),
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

function picture(...parts: string[]): string {
  const viewBox = [-ACROSS / 2, -ACROSS / 2, ACROSS, ACROSS].map((length) => length.toFixed(2)).join(' ');
  const style = { 'stroke-linecap': 'round', 'stroke-linejoin': 'round' };
  return `${element('svg', { xmlns: 'http://www.w3.org/2000/svg', width: 1024, height: 1024, viewBox, 'aria-hidden': 'true', ...style }, ...parts)}\n`;
}

export function boardPaint(): string {
  const starts: readonly number[] = Object.values(START_SQUARE);
  const track = Array.from({ length: TRACK_SQUARES }, (_, square) => square).filter(
    (square) => !starts.includes(square),
  );
  return picture(
    panel([0, 0], 15.2, 0.5, { fill: 'none', ...LINE }),
    ...track.map((square) => tile(trackPoint(square), CREAM)),
    ...SEATS.flatMap((colour, quarter) => [...yard(colour), ...way(colour, 90 * quarter), roof(colour, 90 * quarter)]),
    stroke('M-1.42-1.42L1.42 1.42M1.42-1.42L-1.42 1.42', WALNUT, 0.1),
    disc([0, 0], 0.17, { fill: GOLD, stroke: WALNUT, 'stroke-width': 0.07 }),
  );
}

/** Laid over the board only when the safe squares are in play. */
export function safeSquarePaint(): string {
  return picture(
    ...SAFE_SQUARES.map(trackPoint).flatMap((point) => [
      tile(point, WALNUT),
      shape(STAR, point, 0.38, { fill: '#ffe08a' }),
    ]),
  );
}
