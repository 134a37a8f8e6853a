// What the boards' paint is drawn with, in lengths of `SQUARE`. Where it is clear, the wood shows.
import { INK, type Outline, svgPoints } from '../../src/scene/ludo/colours.ts';
import { BOARD, SQUARE } from '../../src/scene/ludo/dimensions.ts';
import type { Point } from '../../src/scene/ludo/squares.ts';

type Attributes = Readonly<Record<string, string | number>>;

const ACROSS = BOARD.width / SQUARE;
export const GOLD = '#c98a1b';
export const WALNUT = '#6b4a2b';
export const LINE = { stroke: INK, 'stroke-width': 0.03, 'stroke-opacity': 0.75 };

export function element(name: string, attributes: Attributes, ...children: string[]): string {
  const written = Object.entries(attributes).map(
    ([key, value]) => `${key}="${typeof value === 'number' ? Number(value.toFixed(3)) : value}"`,
  );
  return `<${[name, ...written].join(' ')}${children.length > 0 ? `>\n${children.join('\n')}\n</${name}>` : '/>'}`;
}

export function placed([x, y]: Point, degrees: number, ...children: string[]): string {
  return element('g', { transform: `translate(${x.toFixed(2)} ${y.toFixed(2)}) rotate(${degrees})` }, ...children);
}

export function panel([x, y]: Point, width: number, corner: number, attributes: Attributes): string {
  return element('rect', { x: x - width / 2, y: y - width / 2, width, height: width, rx: corner, ...attributes });
}

export function disc([cx, cy]: Point, r: number, attributes: Attributes): string {
  return element('circle', { cx, cy, r, ...attributes });
}

export function shape(outline: Outline, [x, y]: Point, radius: number, attributes: Attributes): string {
  const points = svgPoints(outline.map(([across, down]) => [x + across * radius, y + down * radius]));
  return element('polygon', { points, ...attributes });
}

export function stroke(d: string, colour: string, width: number): string {
  return element('path', { d, fill: 'none', stroke: colour, 'stroke-width': width });
}

export function arrow(point: Point, degrees: number, colour: string): string {
  return placed(point, degrees, stroke('M0 .26V-.24M-.22-.03L0-.26L.22-.03', colour, 0.12));
}

export function picture(...parts: string[]): string {
  const viewBox = [-ACROSS / 2, -ACROSS / 2, ACROSS, ACROSS].map((length) => length.toFixed(2)).join(' ');
  const style = { 'stroke-linecap': 'round', 'stroke-linejoin': 'round' };
  return `${element('svg', { xmlns: 'http://www.w3.org/2000/svg', width: 1024, height: 1024, viewBox, 'aria-hidden': 'true', ...style }, ...parts)}\n`;
}

/** Points evenly round a circle, from its top. `closed` repeats the first, and `turn` is in steps. */
export function around([x, y]: Point, radius: number, count: number, closed = false, turn = 0): Point[] {
  return Array.from({ length: closed ? count + 1 : count }, (_, step) => {
    const angle = (2 * Math.PI * (step + turn)) / count;
    return [x + radius * Math.sin(angle), y - radius * Math.cos(angle)];
  });
}
