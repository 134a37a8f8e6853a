import { Euler, Quaternion } from 'three';
import { carried, type Pose } from '../table/pose.ts';

/** Held like a pencil, it hides less of the block, and stays on screen. */
export const HELD = new Quaternion().setFromEuler(new Euler(0.45, 0, -0.85));

const SECONDS = { least: 0.1, perLength: 0.12 } as const;

/** The rod as it is drawn. Its pose is its tip's. */
export class RodBody {
  pose: Pose;
  #journey: { readonly from: Pose; readonly to: Pose; progress: number };

  constructor(pose: Pose) {
    this.pose = pose;
    this.#journey = { from: pose, to: pose, progress: 1 };
  }

  get arrived(): boolean {
    return this.#journey.progress >= 1;
  }

  put(pose: Pose): void {
    this.pose = pose;
    this.#journey = { from: pose, to: pose, progress: 1 };
  }

  /** Sets off for a pose, unless it is bound there already. */
  headFor(to: Pose): void {
    if (!to.position.equals(this.#journey.to.position) || !to.rotation.equals(this.#journey.to.rotation)) {
      this.#journey = { from: this.pose, to, progress: 0 };
    }
  }

  advance(seconds: number): boolean {
    const journey = this.#journey;
    const { from, to } = journey;
    const length = from.position.distanceTo(to.position);
    journey.progress += seconds / (SECONDS.least + SECONDS.perLength * length);
    this.pose = this.arrived ? to : carried(from, to, journey.progress, 0.14 * length);
    return !this.arrived;
  }
}
