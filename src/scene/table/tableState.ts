import { create } from 'zustand';
import type { Insets } from './freeArea.ts';

export type Tier = 'cheap' | 'fine';

/** What the page asks of the table, whichever game stands on it. */
export interface TableWishes {
  readonly insets: Insets;
  /** The next set to come onto the table shows the drawing of the lot. */
  readonly lotDue: boolean;
}

/** What the table tells the page. */
export interface TableReport {
  readonly surface: 'loading' | 'ready' | 'noWebgl';
  /** Whether anything moves: pieces, the block or the camera. */
  readonly moving: boolean;
  /** A drag is going on. The page keeps the insets as they are meanwhile. */
  readonly dragged: boolean;
  readonly tier: Tier;
  /** A win is being celebrated, or is about to be. */
  readonly celebrating: boolean;
  /** The side that the camera is nearest to, in quarter turns round to the right: 0 is the front, and 2 the back. */
  readonly quarter: number;
  /** The view has been turned or zoomed, so there is something for Reset view to undo. */
  readonly viewMoved: boolean;
  /** A part that did not load, and how to try again. */
  readonly trouble: { readonly part: 'model' | 'physics'; readonly retry: () => void } | null;
}

export const useTable = create<TableWishes & TableReport>(() => ({
  insets: { top: 0, right: 0, bottom: 0, left: 0 },
  lotDue: false,
  surface: 'loading',
  moving: false,
  dragged: false,
  celebrating: false,
  tier: 'cheap',
  quarter: 0,
  viewMoved: false,
  trouble: null,
}));

/** A scene is taken down a while after the flat board has replaced it, and has no say from then on. */
export function reportFromScene(report: Partial<TableReport>): void {
  if (useTable.getState().surface !== 'noWebgl') {
    useTable.setState(report);
  }
}
