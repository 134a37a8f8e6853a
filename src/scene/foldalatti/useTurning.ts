import { useThree } from '@react-three/fiber';
import { useLayoutEffect, useRef } from 'react';
import { type Vector2, Vector3 } from 'three';
import { type Grab, useGrabber } from '../table/grabs.ts';
import type { BlockBody } from './blockBody.ts';

/** A drag across the shorter side of the screen turns the block this far, in radians. */
const TURN_ACROSS = 1.2 * Math.PI;
/** Pegs and the rod are asked first. */
const AFTER_PIECES = -1;

/** A drag on the block in the hand. `turnFor` gives the turn that a way across the screen stands for. */
export function grabBlock(
  block: BlockBody,
  from: Vector2,
  turnFor: (pixels: Vector2) => Vector3,
  onTurned: () => void,
): Grab {
  const { freeTurn } = block;
  const before = freeTurn.rotation.clone();
  let last = from;
  let isHeld = true;
  // Another player's move may set the block down in the middle of a drag.
  const stillHolds = (): boolean => {
    isHeld &&= block.raised;
    return isHeld;
  };
  freeTurn.put(before);
  return {
    move({ at }): void {
      if (stillHolds()) {
        freeTurn.turnBy(turnFor(at.clone().sub(last)));
        last = at;
      }
    },
    release({ speed }): void {
      if (stillHolds()) {
        freeTurn.spin(turnFor(speed));
        onTurned();
      }
    },
    cancel(): void {
      if (stillHolds()) {
        freeTurn.put(before);
      }
    },
  };
}

/** While the block is in the hand, a drag rolls it like a ball under the hand, and the camera stays. */
export function useTurning(block: BlockBody, onTurned: () => void): void {
  const get = useThree((state) => state.get);
  const latest = useRef(onTurned);

  useLayoutEffect(() => {
    latest.current = onTurned;
  });

  const turnFor = ({ x, y }: Vector2): Vector3 => {
    const { camera, size } = get();
    const perPixel = TURN_ACROSS / Math.min(size.width, size.height);
    return new Vector3(y, x, 0).multiplyScalar(perPixel).applyQuaternion(camera.quaternion);
  };

  useGrabber(
    ({ at }) => (block.raised ? () => grabBlock(block, at, turnFor, () => latest.current()) : null),
    AFTER_PIECES,
  );
}
