import { useMemo, useState } from 'react';
import { Vector3 } from 'three';
import { useMotion } from '../table/motion.ts';
import { BLOCK, BLOCK_TOP, ROD } from './dimensions.ts';
import type { Layout } from './layout.ts';
import type { BlockPerformer } from './performer.ts';

/** A view that takes in the upright rod while it clears the block. For one bore the holes keep still instead. */
export function useRoomForRod(performer: BlockPerformer, view: Layout['view']): Layout['view'] {
  const [clearing, setClearing] = useState(false);
  useMotion('drawing', () => {
    // Nor do they move under a peg that has been picked up meanwhile.
    const now = performer.handled ? clearing : performer.clearing && performer.block.onStand;
    if (now !== clearing) {
      setClearing(now);
    }
    return now !== clearing;
  });
  // The header leaves room above the free part of the screen, so the handle's end may reach beyond that.
  const top = BLOCK_TOP + ROD.length * 0.85;
  return useMemo(
    () => (clearing ? { ...view, points: [...view.points, new Vector3(0, top, -BLOCK.pitch)] } : view),
    [clearing, view, top],
  );
}
