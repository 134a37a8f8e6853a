import type { Seat } from '../../rules/ludo/board.ts';
import { type Point, quarterTurned } from './squares.ts';

export interface Paint {
  readonly main: string;
  readonly dark: string;
  readonly pale: string;
  /** What reads well on `main`. */
  readonly mark: string;
}

export const CREAM = '#fff6e0';
export const INK = '#3a2514';

/** The four differ in lightness as well as in hue. */
export const PAINTS: Readonly<Record<Seat, Paint>> = {
  red: { main: '#c62a28', dark: '#7f1615', pale: '#f3b9a6', mark: CREAM },
  green: { main: '#279c66', dark: '#17603f', pale: '#bfe2bd', mark: CREAM },
  yellow: { main: '#f5b210', dark: '#8f5f06', pale: '#fde9ae', mark: '#5c3008' },
  blue: { main: '#2558b8', dark: '#14316d', pale: '#b7cdea', mark: CREAM },
};

/** Corners within a circle of radius 1, with y pointing down the page. */
export type Outline = readonly Point[];

function traced(corners: number, at: (angle: number, index: number) => Point): Outline {
  return Array.from({ length: corners }, (_, index) => at((2 * Math.PI * index) / corners, index));
}

const HEART = traced(32, (angle) => [
  0.9 * Math.sin(angle) ** 3,
  -0.08 - (13 * Math.cos(angle) - 5 * Math.cos(2 * angle) - 2 * Math.cos(3 * angle) - Math.cos(4 * angle)) / 17,
]);
const TRIANGLE = traced(3, (angle) => [Math.sin(angle), 0.1 - 1.05 * Math.cos(angle)]);
const DIAMOND = traced(4, (angle) => [0.78 * Math.sin(angle), -Math.cos(angle)]);
const CROSS_ARM: Outline = [
  [-0.28, -0.88],
  [0.28, -0.88],
  [0.28, -0.28],
];
const CROSS: Outline = [0, 1, 2, 3].flatMap((quarters) => CROSS_ARM.map((corner) => quarterTurned(corner, quarters)));

/** Each colour's own shape, so that colour is never the only sign. */
export const MARKS: Readonly<Record<Seat, Outline>> = { red: HEART, green: TRIANGLE, yellow: DIAMOND, blue: CROSS };

export const STAR = traced(10, (angle, index) => {
  const reach = index % 2 === 0 ? 1 : 0.45;
  return [reach * Math.sin(angle), -reach * Math.cos(angle)];
});

export function svgPoints(outline: Outline): string {
  return outline.map((corner) => corner.map((value) => Number(value.toFixed(3))).join(',')).join(' ');
}
