import type { TFunction } from 'i18next';
import { useSettings } from '../../device/settings.ts';
import { HOLES, holeAt, type Place, placeOf } from '../../rules/foldalatti/holes.ts';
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

/** As on a number pad, which counts from the near left. */
export function numberOf(name: Place): number {
  return HOLES.indexOf(name) + 1;
}

/** For a sentence. While the holes wear numbers, it is the number. */
export function namePlace(t: TFunction, place: Place): string {
  return t(`block.${useSettings.getState().holeLabels ? 'numbered' : 'place'}.${seenPlace(place)}`);
}

/** For those who cannot see the numbers: where it lies, and then its number, if it wears one. */
export function namePlaceInFull(t: TFunction, place: Place): string {
  const where = t(`block.place.${seenPlace(place)}`);
  return useSettings.getState().holeLabels ? `${where}, ${namePlace(t, place)}` : where;
}

export function listPlaces(t: TFunction, places: readonly Place[]): string {
  return places.map((place) => namePlace(t, place)).join(', ');
}

/** The places in reading order, as they lie on the screen now. It changes as the block is tipped or the view turned. */
export function usePlacesOnScreen(): readonly Place[] {
  const quarter = useTable((table) => table.quarter);
  return useScreenOrder((screen) => screen.order) ?? PLACES.map((name) => holeAt(name, quarter));
}

const ARROWS: Readonly<Record<string, readonly [right: number, down: number]>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/** Where an arrow key leads, among places in reading order. */
export function placeByArrow(from: Place, key: string, onScreen: readonly Place[]): Place | undefined {
  const step = ARROWS[key];
  if (!step) {
    return undefined;
  }
  const index = onScreen.indexOf(from);
  const column = (index % 3) + step[0];
  return (column >= 0 && column < 3 && onScreen[index + step[0] + 3 * step[1]]) || from;
}
