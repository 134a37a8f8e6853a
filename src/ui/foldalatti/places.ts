import type { TFunction } from 'i18next';
import { columnOf, holeAt, holeOn, type Place, placeOf, rowOf } from '../../rules/foldalatti/holes.ts';
import { useScreenOrder } from '../../scene/foldalatti/screenOrder.ts';
import { useTable } from '../../scene/table/tableState.ts';

/** In reading order, as seen from the home camera. */
export const PLACES: readonly Place[] = ['a3', 'b3', 'c3', 'a2', 'b2', 'c2', 'a1', 'b1', 'c1'];

/** What a place on the table is called by someone who looks from the side that the view is nearest to. */
export function seenPlace(place: Place): Place {
  return placeOf(place, useTable.getState().quarter);
}

/** The place on the table that goes by this name now. */
export function placeSeenAs(name: Place): Place {
  return holeAt(name, useTable.getState().quarter);
}

export function namePlace(t: TFunction, place: Place): string {
  return t(`block.place.${seenPlace(place)}`);
}

export function listPlaces(t: TFunction, places: readonly Place[]): string {
  return places.map((place) => namePlace(t, place)).join(', ');
}

/** The places in reading order, as they lie on the screen now. It changes as the block is tipped or the view turned. */
export function usePlacesOnScreen(): readonly Place[] {
  const quarter = useTable((table) => table.quarter);
  return useScreenOrder((screen) => screen.order) ?? PLACES.map((name) => holeAt(name, quarter));
}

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
