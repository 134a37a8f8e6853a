import { useEffect, useRef } from 'react';
import { prefersReducedMotion } from '../../device/reducedMotion.ts';
import type { CueFeed } from '../../presenter/cues.ts';
import { glideTo, moveCamera, rig } from './cameraControl.ts';
import type { CloseUp } from './cameraRig.ts';
import { useMotion } from './motion.ts';
import { during, type Script, until } from './script.ts';
import { useTable } from './tableState.ts';

/** How long the camera stays with what won, at the usual speed. The result card waits as long. */
export const CELEBRATION_SECONDS = 2.6;

export interface Celebration {
  /** Asked in every frame, as what won may be on the move. */
  closeUp(): CloseUp;
  /** What the pieces do meanwhile. */
  readonly script?: Script;
}

function* celebrate(isShown: () => boolean, plan: () => Celebration | null): Script {
  yield* until(isShown);
  const celebration = plan();
  if (!celebration) {
    return;
  }
  const clock = during(CELEBRATION_SECONDS);
  try {
    for (let seconds = 0; !clock.next(seconds).done; seconds = yield) {
      celebration.script?.next(seconds);
      if (!rig.held) {
        glideTo(celebration.closeUp());
      }
    }
  } finally {
    moveCamera('home');
  }
}

/** Once the move that ends a game has been acted, takes the camera to what won, and back. A later cue cuts it short. */
export function useCelebration<View, Event extends { readonly type: string }>(
  feed: CueFeed<View, Event>,
  pieces: { readonly view: View },
  plan: () => Celebration | null,
): void {
  const running = useRef<Script | null>(null);
  const latestPlan = useRef(plan);

  useEffect(() => {
    latestPlan.current = plan;
  });
  useEffect(() => {
    const stop = (): void => {
      running.current?.return();
      running.current = null;
      useTable.setState({ celebrating: false });
    };
    const unsubscribe = feed.subscribe(({ kind, events, view }) => {
      stop();
      if (
        kind === 'act' &&
        events.some(({ type }) => type === 'ended') &&
        !prefersReducedMotion() &&
        !document.hidden
      ) {
        running.current = celebrate(
          () => pieces.view === view,
          () => latestPlan.current(),
        );
        useTable.setState({ celebrating: true });
      }
    });
    return () => {
      unsubscribe();
      stop();
    };
  }, [feed, pieces]);

  useMotion('pieces', (seconds) => {
    const goesOn = running.current !== null;
    if (running.current?.next(seconds * feed.speed()).done) {
      running.current = null;
      useTable.setState({ celebrating: false });
    }
    return goesOn;
  });
}
