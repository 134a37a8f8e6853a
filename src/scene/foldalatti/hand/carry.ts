import { Box3, MathUtils, Matrix4, type Ray, Vector3 } from 'three';
import { pointAt } from '../../table/pointer.ts';
import { type Arena, keepWithin } from '../arena.ts';
import type { BlockBody } from '../blockBody.ts';
import { BLOCK, STAND, TRAY } from '../dimensions.ts';

/** How fast a carried thing closes on its goal, per second: toward the eye, away from it, and across the screen. */
const PULL = { nearer: 45, further: 20, across: 26 } as const;
/** A hole does not hold it quite still, so that it goes on answering to the hand. */
const GRIP_OF_HOLE = 0.88;
const ROWS = [0, 1, 2];

function boxOf(halfWidth: number, height: number, back: number, front: number, x = 0): Box3 {
  return new Box3(new Vector3(x - halfWidth, 0, back), new Vector3(x + halfWidth, height, front));
}

function standBoxes(): Box3[] {
  const end = TRAY.front + TRAY.wall;
  return [
    boxOf(STAND.outer, STAND.height, STAND.back, STAND.front),
    boxOf(TRAY.halfWidth, TRAY.rim, TRAY.front, end),
    ...[-1, 1].map((side) => boxOf(TRAY.wall / 2, TRAY.rim, TRAY.back, end, side * (TRAY.halfWidth + TRAY.wall / 2))),
  ];
}

function distanceTo(box: Box3, ray: Ray, margin: Vector3): number {
  const hit = ray.intersectBox(box.clone().expandByVector(margin), new Vector3());
  return hit ? hit.distanceTo(ray.origin) : Number.POSITIVE_INFINITY;
}

/** How far along a ray the block is, with a margin round it. It is infinite for a ray that misses. */
export function distanceToBlock(block: BlockBody, ray: Ray, margin: Vector3 = new Vector3()): number {
  const toSlabs = ROWS.map((row) => {
    const { position, rotation } = block.slabPose(row, 0);
    const intoSlab = new Matrix4().compose(position, rotation, new Vector3(1, 1, 1)).invert();
    const size = new Vector3(BLOCK.width, BLOCK.height, BLOCK.width - 2 * BLOCK.pitch);
    const slab = new Box3().setFromCenterAndSize(new Vector3(0, 0, (1 - row) * BLOCK.pitch), size);
    return distanceTo(slab, ray.clone().applyMatrix4(intoSlab), margin);
  });
  return Math.min(...toSlabs);
}

/** How far along a ray a thing can go: down to a height, and keeping a margin from the wood and some more boxes. */
export function reachAlong(
  ray: Ray,
  height: number,
  margin: Vector3,
  block: BlockBody,
  boxes: readonly Box3[],
): number {
  const toBoxes = [...standBoxes(), ...boxes].map((box) => distanceTo(box, ray, margin));
  return Math.min(pointAt(ray, height).distanceTo(ray.origin), distanceToBlock(block, ray, margin), ...toBoxes);
}

/**
 * Keeps a point on the pointer's ray, so that it never lags on screen. Only its distance from the eye is eased,
 * and its way to the pointer when it is picked up, and to a hole that draws it.
 */
export class Carry {
  /** Whether it has further to go for a pointer that stays where it is. */
  moving = true;
  #distance: number;
  readonly #offset: Vector3;

  constructor(from: Vector3, ray: Ray) {
    this.#distance = from.distanceTo(ray.origin);
    this.#offset = from.clone().sub(ray.at(this.#distance, new Vector3()));
  }

  /** `goal` is a distance along the ray, or a point over a hole. */
  follow(ray: Ray, goal: number | Vector3, arena: Arena, seconds: number): Vector3 {
    const distance = typeof goal === 'number' ? goal : goal.distanceTo(ray.origin);
    this.#distance = MathUtils.damp(
      this.#distance,
      distance,
      distance < this.#distance ? PULL.nearer : PULL.further,
      seconds,
    );
    const offset =
      typeof goal === 'number'
        ? new Vector3()
        : goal.clone().sub(ray.at(distance, new Vector3())).multiplyScalar(GRIP_OF_HOLE);
    this.#offset.lerp(offset, 1 - Math.exp(-PULL.across * seconds));
    this.moving = Math.abs(this.#distance - distance) + this.#offset.distanceTo(offset) > 0.003;
    const point = ray.at(this.#distance, new Vector3()).add(this.#offset);
    return typeof goal === 'number' ? keepWithin(point, arena) : point;
  }
}
