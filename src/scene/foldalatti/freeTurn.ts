import { Quaternion, Vector3 } from 'three';
import { UPRIGHT } from '../table/pose.ts';

/** In radians a second: the fastest spin, and one too slow to see. */
const SPIN = { most: 9, least: 0.08 } as const;
/** The share of its spin that the block loses, per second, as an exponent. */
const DRAG = 6;

/** How drags have turned the block in the hand. It spins on a little when it is let go. */
export class FreeTurn {
  readonly rotation = new Quaternion();
  readonly #spin = new Vector3();

  get isTurned(): boolean {
    return !this.rotation.equals(UPRIGHT);
  }

  /** Turns about a vector on the table, by as many radians as it is long. */
  turnBy(turn: Vector3): void {
    const step = new Quaternion().setFromAxisAngle(turn.clone().normalize(), turn.length());
    this.rotation.premultiply(step).normalize();
  }

  /** Sets it spinning, in radians a second. */
  spin(speed: Vector3): void {
    this.#spin.copy(speed).clampLength(0, SPIN.most);
  }

  /** Holds it still in a rotation. */
  put(rotation: Quaternion): void {
    this.rotation.copy(rotation);
    this.#spin.setScalar(0);
  }

  advance(seconds: number): boolean {
    if (this.#spin.length() < SPIN.least) {
      return false;
    }
    const kept = Math.exp(-DRAG * seconds);
    this.turnBy(this.#spin.clone().multiplyScalar((1 - kept) / DRAG));
    this.#spin.multiplyScalar(kept);
    return true;
  }
}
