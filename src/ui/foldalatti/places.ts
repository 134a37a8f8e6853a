import type { TFunction } from 'i18next';
import { columnOf, holeOn, type Place, rowOf } from '../../rules/foldalatti/holes.ts';

/** In reading order, as seen from the home camera. */
export const PLACES: readonly Place[] = ['a3', 'b3', 'c3', 'a2', 'b2', 'c2', 'a1', 'b1', 'c1'];

const ARROWS: Readonly<Record<string, readonly [right: number, away: number]>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, 1],
  ArrowDown: [0, -1],
};

/** Where an arrow key leads. On a tipped block the near row is the upper one. */
export function placeByArrow(from: Place, key: string, tipped: boolean): Place | undefined {
  const step = ARROWS[key];
  return step && (holeOn(columnOf(from) + step[0], rowOf(from) + (tipped ? -step[1] : step[1])) ?? from);
}

export function listPlaces(t: TFunction, places: readonly Place[]): string {
  return places.map((place) => t(`block.place.${place}`)).join(', ');
}
