// The part of the screen that the page leaves to the table. The first screen uses this before three has loaded.

export interface Size {
  readonly width: number;
  readonly height: number;
}

/** Pixels along each edge that the page covers. The home view frames the set in what is left. */
export interface Insets {
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
  readonly left: number;
}

/** `low` is a phone on its side. */
export type ScreenShape = 'upright' | 'low' | 'wide';

const MARGIN = 6;

export function insetsAround(gap: Element, page: Element): Insets {
  const [inner, outer] = [gap.getBoundingClientRect(), page.getBoundingClientRect()];
  return {
    top: inner.top - outer.top,
    right: outer.right - inner.right,
    bottom: outer.bottom - inner.bottom,
    left: inner.left - outer.left,
  };
}

/** However much the page covers, the set keeps a part of the screen. */
export function freeSize({ width, height }: Size, { top, right, bottom, left }: Insets): Size {
  return {
    width: Math.max(width - left - right, width * 0.4),
    height: Math.max(height - top - bottom, height * 0.28),
  };
}

export function freeCentre({ width, height }: Size, { top, right, bottom, left }: Insets): { x: number; y: number } {
  return { x: (width + left - right) / 2, y: (height + top - bottom) / 2 };
}

/** By how much something of this size is enlarged to just fit. */
export function scaleToFit(content: Size, screen: Size, insets: Insets): number {
  const { width, height } = freeSize(screen, insets);
  return Math.min((width - 2 * MARGIN) / content.width, (height - 2 * MARGIN) / content.height);
}

export function shapeOf(screen: Size, insets: Insets): ScreenShape {
  const { width, height } = freeSize(screen, insets);
  // On a phone the upright set has the larger holes, even where panels leave it a wide strip.
  if (width / height < (screen.width < 560 ? 1.8 : 1.15)) {
    return 'upright';
  }
  return screen.height < 480 ? 'low' : 'wide';
}
