import { create } from 'zustand';
import { holeOn, type Place } from '../../rules/foldalatti/holes.ts';
import type { Spot } from '../table/anchors.ts';

/** The places of the face in view, in reading order on the screen. Null where no whole face is drawn. */
export const useScreenOrder = create<{ readonly order: readonly Place[] | null }>(() => ({ order: null }));

type Point = Pick<Spot, 'x' | 'y'>;

/** The nearest of the eight ways in which a face can lie, given where four of its holes are on the screen. */
export function orderOnScreen(left: Point, right: Point, near: Point, far: Point): Place[] {
  const across = { x: right.x - left.x, y: right.y - left.y };
  const away = { x: far.x - near.x, y: far.y - near.y };
  const isSideways = Math.abs(across.y) + Math.abs(away.x) > Math.abs(across.x) + Math.abs(away.y);
  const line = (step: number, direction: number): number => 1 + (direction < 0 ? -step : step);
  const placeAt = (rightward: number, down: number): Place | undefined =>
    isSideways
      ? holeOn(line(down, across.y), line(rightward, away.x))
      : holeOn(line(rightward, across.x), line(down, away.y));
  return [-1, 0, 1].flatMap((down) => [-1, 0, 1].flatMap((rightward) => placeAt(rightward, down) ?? []));
}

/** Tells the page how the holes lie, by their anchors; null where the block is cut open, or gone. */
export function reportScreenOrder(spots: ReadonlyMap<string, Spot> | null): void {
  const [left, right, near, far] = ['a2', 'c2', 'b1', 'b3'].map((place) => spots?.get(`hole:${place}`));
  const order = left && right && near && far ? orderOnScreen(left, right, near, far) : null;
  if (order?.join() !== useScreenOrder.getState().order?.join()) {
    useScreenOrder.setState({ order });
  }
}
