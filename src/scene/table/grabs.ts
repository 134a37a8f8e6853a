import { useLayoutEffect, useRef } from 'react';
import type { Pointer } from './pointer.ts';

/** Something in the hand. It ends with exactly one call of `release` or `cancel`, and a frame follows every call. */
export interface Grab {
  move(pointer: Pointer): void;
  release(pointer: Pointer): void;
  /** The drag was broken off: put the thing back, and play nothing. */
  cancel(): void;
}

/**
 * Says how to pick up what is under a pointer, or null if nothing of its own is there. It changes nothing, since a
 * hover asks too; what it returns is called once the press has become a drag, and may refuse by returning null.
 */
export type Grabber = (pointer: Pointer) => (() => Grab | null) | null;

const grabbers = new Set<{ readonly grabber: Grabber; readonly rank: number }>();

export function findGrab(pointer: Pointer): ReturnType<Grabber> {
  for (const { grabber } of [...grabbers].sort((one, other) => other.rank - one.rank)) {
    const start = grabber(pointer);
    if (start) {
      return start;
    }
  }
  return null;
}

/** Offers things to the hand while its component is mounted, in the scene or in the page. A higher rank is asked first. */
export function useGrabber(grabber: Grabber, rank = 0): void {
  const latest = useRef(grabber);
  useLayoutEffect(() => {
    latest.current = grabber;
  });
  useLayoutEffect(() => {
    const entry = { grabber: (pointer: Pointer) => latest.current(pointer), rank };
    grabbers.add(entry);
    return () => void grabbers.delete(entry);
  }, [rank]);
}
