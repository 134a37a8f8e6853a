import { useThree } from '@react-three/fiber';
import { useLayoutEffect, useRef } from 'react';
import { useGrabber } from '../../table/grabs.ts';
import { requestFrame, useMotion } from '../../table/motion.ts';
import { project } from '../../table/projection.ts';
import type { BlockPerformer } from '../performer.ts';
import { tidy } from '../tidying.ts';
import type { HandRules } from './handRules.ts';
import { AT_REST, useHandState } from './handState.ts';
import type { Sight } from './sight.ts';

/** A point this near the screen's edge, in pixels, is as good as out of the picture. */
const EDGE = 14;

/** Offers the pegs and the rod to the pointer, and tells the page what is held. */
export function useHand(performer: BlockPerformer, rules: HandRules): void {
  const get = useThree((state) => state.get);
  const latest = useRef(rules);

  useLayoutEffect(() => {
    latest.current = rules;
  });

  useLayoutEffect(() => {
    const sight: Sight = {
      project: (point) => project(point, get().camera, get().size),
      shows: (point) => {
        const { width, height } = get().size;
        const { x, y } = sight.project(point);
        return Math.min(x, y, width - x, height - y) > EDGE;
      },
    };
    performer.offerTo(sight, {
      lift: (colour) => latest.current.lift(colour),
      pickUpPeg: () => latest.current.pickUpPeg(),
      accepts: (hole, colour) => latest.current.accepts(hole, colour),
      push: (hole, colour) => latest.current.push(hole, colour),
      plunge: (hole) => latest.current.plunge(hole),
    });
    return () => useHandState.setState(AT_REST);
  }, [performer, get]);

  useGrabber((pointer) => performer.hand?.find(pointer) ?? null);

  useMotion('drawing', () => {
    const { hand, loose, view } = performer;
    const holds = hand?.holds ?? null;
    const untidy = view.standing === null && loose.lying.length > 0;
    const before = useHandState.getState();
    const tidyUp = (): void => {
      tidy(loose);
      requestFrame();
    };
    if (holds !== before.holds || untidy !== (before.tidy !== null)) {
      useHandState.setState({ holds, tidy: untidy ? tidyUp : null });
    }
    return false;
  });
}
