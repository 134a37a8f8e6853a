// Embroidered flowers, each drawn once within a circle of radius 1, and placed by its name.
import { CREAM } from '../../src/scene/ludo/colours.ts';
import type { Point } from '../../src/scene/ludo/squares.ts';
import { around, disc, element, placed, stroke } from './svg.ts';

const THREAD = {
  wine: '#8c1330',
  red: '#d3262c',
  pink: '#f08a9b',
  yellow: '#f7c531',
  blue: '#3f6fc4',
  green: '#2f6b3a',
  lime: '#6aa544',
} as const;

function petals(count: number, reach: number, radius: number, fill: string, turn = 0): string[] {
  return around([0, 0], reach, count, false, turn).map((middle) => disc(middle, radius, { fill }));
}

/** Two shades side by side, as satin stitch is laid. */
function halves(half: string, left: string, right: string): string[] {
  return [
    element('path', { d: half, fill: right }),
    element('path', { d: half, fill: left, transform: 'scale(-1 1)' }),
  ];
}

const POD = 'M0 .62C.62 .72 .5-.2 .1-.95Q0-1.1 0-.9Z';

const DRAWINGS = {
  rose: [
    ...petals(7, 0.66, 0.34, THREAD.wine),
    ...petals(7, 0.46, 0.28, THREAD.red, 0.5),
    ...petals(5, 0.25, 0.2, THREAD.pink),
    disc([0, 0], 0.17, { fill: THREAD.yellow }),
  ],
  /** Three pods on one stalk. */
  paprika: [-52, 52, 0].map((degrees) =>
    placed(
      [0, 0.85],
      degrees,
      stroke('M0 0V-.4', THREAD.green, 0.1),
      element(
        'g',
        { transform: `translate(0 -.95) scale(${degrees === 0 ? 0.9 : 0.72})` },
        ...halves(POD, THREAD.wine, THREAD.red),
        element('path', { d: 'M-.36 .5Q0 .95 .36 .5L.16 .54L0 .4L-.16 .54Z', fill: THREAD.lime }),
      ),
    ),
  ),
  forgetMeNot: [...petals(5, 0.6, 0.42, THREAD.blue), disc([0, 0], 0.3, { fill: THREAD.yellow })],
  /** Its petals take the colour of the group that it is placed in. */
  daisy: [...petals(6, 0.66, 0.3, 'inherit'), disc([0, 0], 0.24, { fill: CREAM })],
  /** It grows up the page from where it is placed. */
  leaf: halves('M0 0Q.56-.42 0-1Z', THREAD.green, THREAD.lime),
};

export type Flower = keyof typeof DRAWINGS;

export const FLOWERS = element(
  'defs',
  {},
  ...Object.entries(DRAWINGS).map(([id, parts]) => element('g', { id }, ...parts)),
);

export function flower(name: Flower, [x, y]: Point, degrees: number, size: number): string {
  const transform = `translate(${x.toFixed(2)} ${y.toFixed(2)}) rotate(${degrees}) scale(${size})`;
  return element('use', { href: `#${name}`, transform });
}
