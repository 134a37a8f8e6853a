import { Euler, Quaternion } from 'three';
import { between, carried, type Pose } from '../table/pose.ts';

/** Held like a pencil, it hides less of the block, and stays on screen. */
export const HELD = new Quaternion().setFromEuler(new Euler(0.45, 0, -0.85));

const SECONDS = { least: 0.1, perLength: 0.12 } as const;
/** How fast it is pulled out of a bore. */
const WITHDRAWING = 7;

/** The rod as it is drawn. Its pose is its tip's. */
export class RodBody {
  pose: Pose;
  #journey: { readonly from: Pose; readonly to: Pose; progress: number };
  #exit: Pose | null = null;

  constructor(pose: Pose) {
    this.pose = pose;
    this.#journey = { from: pose, to: pose, progress: 1 };
  }

  get arrived(): boolean {
    return this.#journey.progress >= 1;
  }

  /** `exit` is given with a pose inside a bore: wherever the rod goes next, it comes straight out to there first. */
  put(pose: Pose, exit: Pose | null = null): void {
    this.#exit = exit;
    this.pose = pose;
    this.#journey = { from: pose, to: pose, progress: 1 };
  }

  /** Sets off for a pose, unless it is bound there already. */
  headFor(to: Pose): void {
    if (!to.position.equals(this.#journey.to.position) || !to.rotation.equals(this.#journey.to.rotation)) {
      this.#journey = { from: this.#exit ?? this.pose, to, progress: 0 };
    }
  }

  advance(seconds: number): boolean {
    const journey = this.#journey;
    const { from, to } = journey;
    if (this.#exit && !this.arrived) {
      const share = (WITHDRAWING * seconds) / this.pose.position.distanceTo(this.#exit.position);
      this.pose = between(this.pose, this.#exit, Math.min(share, 1));
      this.#exit = share < 1 ? this.#exit : null;
      return true;
    }
    const length = from.position.distanceTo(to.position);
    journey.progress += seconds / (SECONDS.least + SECONDS.perLength * length);
    this.pose = this.arrived ? to : carried(from, to, journey.progress, 0.14 * length);
    return !this.arrived;
  }
}
