import { Quaternion, Vector3 } from 'three';
import type { Pose } from '../../table/pose.ts';

/** A spring's stiffness and damping, and how far a unit of the hand's speed pulls it aside. */
const SPRING = { stiffness: 260, damping: 11, drag: 0.13, furthest: 0.8 } as const;
const STEP = 1 / 240;
const DOWN = new Vector3(0, -1, 0);

/** The weight of a thing that hangs from the fingers: it trails as they move, and swings out when they stop. */
export class Swing {
  readonly #aside = new Vector3();
  readonly #speed = new Vector3();
  #grip: Vector3 | null = null;

  /** Says whether it still swings. */
  advance(grip: Vector3, seconds: number): boolean {
    const moved = (this.#grip ?? grip).clone().sub(grip).setY(0);
    const goal = moved.multiplyScalar(SPRING.drag / Math.max(seconds, STEP)).clampLength(0, SPRING.furthest);
    this.#grip = grip.clone();
    for (let left = Math.min(seconds, 1); left > 0; left -= STEP) {
      const step = Math.min(left, STEP);
      const pull = goal.clone().sub(this.#aside).multiplyScalar(SPRING.stiffness);
      this.#speed.addScaledVector(pull.addScaledVector(this.#speed, -SPRING.damping), step);
      this.#aside.addScaledVector(this.#speed, step);
    }
    return this.#aside.length() > 0.01 || this.#speed.length() > 0.1;
  }

  /** A pose swung about a point so far above it. */
  hang({ position, rotation }: Pose, length: number): Pose {
    const down = this.#aside.clone().add(DOWN).normalize();
    return {
      position: position.clone().addScaledVector(down, length).addScaledVector(DOWN, -length),
      rotation: new Quaternion().setFromUnitVectors(DOWN, down).multiply(rotation),
    };
  }
}
