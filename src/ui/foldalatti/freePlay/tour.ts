import { createStore, type StoreApi } from 'zustand/vanilla';
import { useSettings } from '../../../device/settings.ts';
import { BORE_DEPTH } from '../../../rules/foldalatti/bores.ts';
import { HOLES, type Hole } from '../../../rules/foldalatti/holes.ts';
import type { BlockView } from '../../../rules/foldalatti/view.ts';
import { type BlockProps, isEmpty } from '../blockState.ts';

type TourStep = 'first' | 'second' | 'third' | 'strayed' | 'tip' | 'found' | 'fourth' | 'rod' | 'rodLater' | 'play';

/** What the visitor has got to see so far. */
interface Seen {
  readonly underside: boolean;
  readonly fall: boolean;
  readonly rod: boolean;
}

export interface Tour {
  /** Null on a later visit. */
  readonly step: TourStep | null;
  /** The hole that the line speaks of. */
  readonly hole: Hole | null;
  readonly seen: Seen;
}

const UNSTARTED: Tour = { step: 'first', hole: null, seen: { underside: false, fall: false, rod: false } };

export type TourStore = StoreApi<Tour>;

export interface TourProps extends BlockProps {
  readonly tour: TourStore;
}

export function createTour(): TourStore {
  return createStore(() => (useSettings.getState().toured ? { ...UNSTARTED, step: null } : UNSTARTED));
}

export interface Observed {
  readonly view: BlockView;
  readonly tipped: boolean;
  /** The rod has just pushed pegs out. */
  readonly rodded: boolean;
}

/** A line that speaks of the latest push holds only while that push is the one that it means. */
function stepFor({ underside, fall, rod }: Seen, hole: Hole | null, { view, tipped }: Observed): TourStep {
  const depth = hole ? view.bores[hole].length : 0;
  if (rod) {
    return 'play';
  }
  if (fall && !isEmpty(view)) {
    return view.latestPush?.fallen ? 'rod' : 'rodLater';
  }
  if (hole && depth < BORE_DEPTH && view.latestPush?.hole !== hole) {
    return 'strayed';
  }
  if (depth < BORE_DEPTH) {
    return (['first', 'second', 'third'] as const)[depth] ?? 'first';
  }
  if (tipped) {
    return 'found';
  }
  return underside ? 'fourth' : 'tip';
}

/** The line follows the visitor: it speaks of the fullest bore, whatever order things are done in. */
export function follow(tour: Tour, observed: Observed): Tour {
  const { view, tipped, rodded } = observed;
  const depthOf = (hole: Hole): number => view.bores[hole].length;
  const depth = Math.max(...HOLES.map(depthOf));
  const candidates = [view.latestPush?.hole, tour.hole, ...HOLES];
  const hole = candidates.find((candidate) => candidate && depth > 0 && depthOf(candidate) === depth) ?? null;
  const seen = {
    underside: tour.seen.underside || (tipped && depth === BORE_DEPTH),
    fall: tour.seen.fall || Boolean(view.latestPush?.fallen),
    rod: tour.seen.rod || (tour.seen.fall && rodded),
  };
  const step = stepFor(seen, hole, observed);
  return { step, hole: step === 'play' ? null : hole, seen };
}
