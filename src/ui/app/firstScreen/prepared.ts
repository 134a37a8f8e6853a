import type { Spot } from '../../../scene/table/anchors.ts';
import type { ScreenShape, Size } from '../../../scene/table/freeArea.ts';
import type { Theme } from '../../../scene/table/theme.ts';

/** Lengths are in the picture's own pixels, and places are measured from its middle. */
export interface PictureLayout {
  readonly size: Size;
  /** What the camera fits into the free part of the screen. */
  readonly set: Size;
  /** The buttons that lie over it, in the page's order. */
  readonly spots: readonly Spot[];
}

/** What the build writes into the page, as JSON in the element with the id `PREPARED_ID`. */
export interface Prepared {
  /** By language: the frame's HTML, the word for "Loading…", and the address of its texts. */
  readonly languages: Readonly<
    Record<string, { readonly frame: string; readonly loading: string; readonly texts: string }>
  >;
  readonly pictures: Readonly<Record<ScreenShape, PictureLayout & Readonly<Record<Theme, string>>>>;
  /** The address of the model in the picture. */
  readonly model: string;
}

export const PREPARED_ID = 'prepared';
