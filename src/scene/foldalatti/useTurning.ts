import { useThree } from '@react-three/fiber';
import { type Vector2, Vector3 } from 'three';
import { type Grab, useGrabber } from '../table/grabs.ts';
import type { BlockBody } from './blockBody.ts';

/** A drag across the shorter side of the screen turns the block this far, in radians. */
const TURN_ACROSS = 1.2 * Math.PI;
/** Pegs and the rod are asked first. */
const AFTER_PIECES = -1;

/** While the block is lifted, a drag rolls it like a ball under the hand, and the camera stays. */
export function useTurning(block: BlockBody): void {
  const get = useThree((state) => state.get);
  const { freeTurn } = block;

  const turnFor = ({ x, y }: Vector2): Vector3 => {
    const { camera, size } = get();
    const perPixel = TURN_ACROSS / Math.min(size.width, size.height);
    return new Vector3(y, x, 0).multiplyScalar(perPixel).applyQuaternion(camera.quaternion);
  };

  const grab = (from: Vector2): Grab => {
    const before = freeTurn.rotation.clone();
    let last = from;
    freeTurn.put(before);
    return {
      move({ at }): void {
        freeTurn.turnBy(turnFor(at.clone().sub(last)));
        last = at;
      },
      release: ({ speed }) => freeTurn.spin(turnFor(speed)),
      cancel: () => freeTurn.put(before),
    };
  };

  useGrabber(({ at, element }) => (block.lift === 1 && !element ? () => grab(at) : null), AFTER_PIECES);
}
