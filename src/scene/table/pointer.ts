import { Plane, type Ray, Vector2, Vector3 } from 'three';

/** A mouse, finger or pen over the table, at one moment. */
export interface Pointer {
  /** In CSS pixels from the table's top left corner. */
  readonly at: Vector2;
  /** In CSS pixels a second. It is zero once the hand has paused. */
  readonly speed: Vector2;
  /** From the camera through the pointer. */
  readonly ray: Ray;
  /** The ray through a place so many pixels away from the pointer. */
  rayBeside(across: number, down: number): Ray;
  /** The `data-grab` element that the press began on, if any. */
  readonly element: HTMLElement | null;
  /** A finger or a pen hides what is under it, and aims less well than a mouse. */
  readonly coarse: boolean;
}

/** A ray that runs level or upward is taken to end this far away. */
const FARTHEST = 30;
const MOMENT = 0.01;

/** Where a ray meets the level plane at a height. */
export function pointAt(ray: Ray, height: number): Vector3 {
  const distance = ray.distanceToPlane(new Plane(new Vector3(0, 1, 0), -height)) ?? FARTHEST;
  return ray.at(Math.min(distance, FARTHEST), new Vector3()).setY(height);
}

/** The pointer's speed along the level plane at a height, in units a second. */
export function velocityAt({ ray, speed, rayBeside }: Pointer, height: number): Vector3 {
  const soon = pointAt(rayBeside(speed.x * MOMENT, speed.y * MOMENT), height);
  return soon.sub(pointAt(ray, height)).divideScalar(MOMENT);
}

/** In milliseconds: speed is measured over at least `span`, and a hand that has not moved for `pause` is still. */
const TRAIL = { span: 45, pause: 110 } as const;

/** The latest places of a pointer, from which its speed is read. */
export class Trail {
  #places: { readonly at: Vector2; readonly time: number }[] = [];

  add(at: Vector2, time: number): void {
    if (this.#places.at(-1)?.at.equals(at)) {
      return;
    }
    const oldest = this.#places.findLastIndex((place) => time - place.time >= TRAIL.span);
    this.#places = [...this.#places.slice(Math.max(0, oldest)), { at, time }];
  }

  speed(now: number): Vector2 {
    const [first, last] = [this.#places[0], this.#places.at(-1)];
    if (!first || !last || last.time === first.time || now - last.time > TRAIL.pause) {
      return new Vector2();
    }
    return new Vector2().subVectors(last.at, first.at).multiplyScalar(1000 / (last.time - first.time));
  }
}
