import type { Mover } from '../referee/update.ts';
import type { Cue, CueFeed } from './cues.ts';

export interface CueSender<View, Event> {
  readonly feed: CueFeed<View, Event>;
  /** Resolves once the scene has shown the cue, or has been told to snap past it. */
  send(kind: Cue<View, Event>['kind'], view: View, events?: readonly Event[], by?: Mover): Promise<void>;
}

export function createCueSender<View, Event>(firstView: View, speed: () => number): CueSender<View, Event> {
  let latest: Cue<View, Event> = { serial: 0, kind: 'snap', events: [], view: firstView };
  const listeners = new Set<(cue: Cue<View, Event>) => void>();
  const waiting = new Map<number, () => void>();

  function shown(serial: number): void {
    for (const [waitsFor, resolve] of waiting) {
      if (waitsFor <= serial) {
        waiting.delete(waitsFor);
        resolve();
      }
    }
  }

  function shownIfUnwatched(): void {
    if (listeners.size === 0) {
      shown(latest.serial);
    }
  }

  function subscribe(listener: (cue: Cue<View, Event>) => void): () => void {
    listeners.add(listener);
    return () => {
      listeners.delete(listener);
      shownIfUnwatched();
    };
  }

  return {
    feed: { latest: () => latest, subscribe, shown, speed },
    send: (kind, view, events = [], by = undefined) =>
      new Promise((resolve) => {
        latest = { serial: latest.serial + 1, kind, events, view, by };
        waiting.set(latest.serial, resolve);
        for (const listener of listeners) {
          listener(latest);
        }
        if (kind === 'snap') {
          shown(latest.serial);
        }
        shownIfUnwatched();
      }),
  };
}
