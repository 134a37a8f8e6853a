import type { RefCallback } from 'react';

/** Where something in the scene lies on screen, in CSS pixels from the table's top left corner. */
export interface Spot {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

const elements = new Map<HTMLElement, string>();
const spots = new Map<string, Spot>();
const refs = new Map<string, RefCallback<HTMLElement>>();

function place(element: HTMLElement, spot: Spot): void {
  for (const [name, pixels] of Object.entries(spot)) {
    element.style.setProperty(`--${name}`, `${pixels.toFixed(1)}px`);
  }
}

/** A ref that keeps an element's `--x`, `--y` (the centre), `--width` and `--height` on a spot in the scene. */
export function anchor(name: string): RefCallback<HTMLElement> {
  const ref: RefCallback<HTMLElement> =
    refs.get(name) ??
    ((element) => {
      if (!element) {
        return undefined;
      }
      const spot = spots.get(name);
      elements.set(element, name);
      if (spot) {
        place(element, spot);
      }
      return () => void elements.delete(element);
    });
  refs.set(name, ref);
  return ref;
}

export function moveAnchor(name: string, spot: Spot): void {
  const before = spots.get(name);
  if (before?.x === spot.x && before.y === spot.y && before.width === spot.width && before.height === spot.height) {
    return;
  }
  spots.set(name, spot);
  for (const [element, anchoredTo] of elements) {
    if (anchoredTo === name) {
      place(element, spot);
    }
  }
}
