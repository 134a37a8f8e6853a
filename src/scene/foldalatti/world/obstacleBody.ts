import type { RigidBody } from '@dimforge/rapier3d-compat';
import { Vector3 } from 'three';
import type { Pose } from '../../table/pose.ts';
import { park } from './parking.ts';

/** A held thing shoves pegs no faster than this, and from further behind than `lag` it jumps to the hand. */
const CHASE = { speed: 9, lag: 0.7 } as const;

/**
 * The body of something that is drawn where a hand or a script puts it. A fixed one jumps there. A dynamic one is
 * steered there: a kinematic one would be infinitely strong, and press pegs through the wood.
 */
export class ObstacleBody {
  readonly #body: RigidBody;
  readonly #parking: number;
  #goal: Pose | null = null;

  constructor(body: RigidBody, parking: number) {
    this.#parking = parking;
    this.#body = body;
    park(body, parking);
  }

  /** Says whether that is a change. */
  put(pose: Pose | null): boolean {
    const [body, before] = [this.#body, this.#goal];
    const near =
      pose &&
      before &&
      pose.position.distanceTo(before.position) < 1e-4 &&
      pose.rotation.angleTo(before.rotation) < 1e-3;
    if (near || pose === before) {
      return false;
    }
    this.#goal = pose && { position: pose.position.clone(), rotation: pose.rotation.clone() };
    if (!pose) {
      park(body, this.#parking);
    } else {
      body.setRotation(pose.rotation, true);
      if (!before || body.isFixed() || pose.position.distanceTo(body.translation()) > CHASE.lag) {
        body.setTranslation(pose.position, true);
      }
    }
    return true;
  }

  /** Heads for its goal, to be there in so many seconds. */
  chase(seconds: number): void {
    if (this.#goal && !this.#body.isFixed()) {
      const way = new Vector3().copy(this.#goal.position).sub(this.#body.translation());
      this.#body.setLinvel(way.divideScalar(seconds).clampLength(0, CHASE.speed), true);
    }
  }

  stop(): void {
    if (!this.#body.isFixed()) {
      this.#body.sleep();
    }
  }
}
