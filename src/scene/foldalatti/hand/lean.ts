import { Euler, Quaternion, Vector3 } from 'three';
import { BLOCK, BLOCK_TOP, ROD } from '../dimensions.ts';
import { HELD } from '../rodBody.ts';
import type { Sight } from './sight.ts';

/** Toward the player, and to the left, in radians; in the order in which they are liked. */
const OTHER_LEANS = [
  [0.45, 0.85],
  [0.9, -0.5],
  [0.9, 0.5],
  [0.2, -1.25],
  [0.2, 1.25],
  [1.35, -0.5],
  [1.35, 0.5],
  [1.2, 0],
  [-0.5, -0.7],
  [-0.5, 0.7],
  [-0.8, 0],
] as const;

/** How to hold the rod by its handle so that it is in the picture and clear of the block. It keeps a lean that will do. */
export function leanAt(tip: Vector3, sight: Sight, kept: Quaternion = HELD): Quaternion {
  const leans = [
    kept,
    HELD,
    ...OTHER_LEANS.map(([forward, left]) => new Quaternion().setFromEuler(new Euler(forward, 0, left))),
  ];
  const along = (lean: Quaternion, share: number): Vector3 =>
    new Vector3(0, ROD.length * share, 0).applyQuaternion(lean).add(tip);
  const isInWood = ({ x, y, z }: Vector3): boolean =>
    Math.max(Math.abs(x), Math.abs(z)) < BLOCK.width / 2 + ROD.radius && y < BLOCK_TOP;
  const clear = leans.filter((lean) => ![0.3, 0.6, 1].some((share) => isInWood(along(lean, share))));
  return clear.find((lean) => sight.shows(along(lean, 1))) ?? clear[0] ?? kept;
}
