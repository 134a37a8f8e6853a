import { useThree } from '@react-three/fiber';
import { useRef } from 'react';
import { PerspectiveCamera } from 'three';
import { rig } from '../table/cameraControl.ts';
import type { Framing } from '../table/framing.ts';
import { useMotion } from '../table/motion.ts';
import { useTable } from '../table/tableState.ts';
import type { BlockPerformer } from './performer.ts';
import { bearingToTray, showsTray } from './reveal.ts';

/** Brings a peg that falls out of sight into it, by the least move of the camera that will do. */
export function useReveal(performer: BlockPerformer, framing: Framing): void {
  const get = useThree((state) => state.get);
  const seen = useRef(performer.loose.latestDropped);

  useMotion('drawing', () => {
    const { loose, block, inHand, acting, view } = performer;
    // The holes must not move away under a hand, or between quick presses.
    const interrupts = rig.held || inHand !== null || (acting !== null && view.standing === null);
    if (loose.latestDropped === seen.current || interrupts) {
      return false;
    }
    seen.current = loose.latestDropped;
    const { camera, size } = get();
    const { insets } = useTable.getState();
    // From under the table the fall itself is in plain view.
    const looksDown = camera instanceof PerspectiveCamera && camera.position.y > 0;
    if (!loose.latestDropped || !looksDown || !block.onStand || showsTray(camera, size, insets)) {
      return false;
    }
    rig.moveTo(bearingToTray(rig.bearing, framing, size, insets));
    return true;
  });
}
