import { type Matrix4, Quaternion, Vector3 } from 'three';
import { between, type Pose } from '../table/pose.ts';
import { during, ease, type Script } from '../table/script.ts';
import { UP } from './dieFaces.ts';
import { BOARD, DIE, PAWN } from './dimensions.ts';

/** Their middles, high enough that no corner touches a pawn. */
export const DICE_HELD_AT = BOARD.thickness + PAWN.height + DIE.size * 0.9;
const APART = DIE.size * 1.8;
const BACK_SECONDS = 0.36;
/** They roll in the fingers as they are moved, in radians for each unit. */
const ROLL = 1.6;
const RISING = 25;

/** Where the dice are, in the tray's frame. */
export interface DiceOwner {
  dice: Pose[];
}

/** Carries the dice in an arc to other poses. */
export function* carryDice(owner: DiceOwner, to: readonly Pose[]): Script {
  const from = owner.dice;
  yield* during(BACK_SECONDS, (progress) => {
    owner.dice = to.map((goal, die) => {
      const pose = between(from[die] ?? goal, goal, ease(progress));
      pose.position.y += DIE.size * 4 * progress * (1 - progress);
      return pose;
    });
  });
}

/** The dice in someone's hand. Two are picked up together. */
export class HeldDice {
  /** From the tray's frame to the table's. */
  readonly felt: Matrix4;
  readonly #owner: DiceOwner;
  readonly #rest: readonly Pose[];
  readonly #rolled = new Quaternion();
  #place: Vector3 | null = null;
  #risen = 0;

  constructor(owner: DiceOwner, felt: Matrix4) {
    this.#owner = owner;
    this.#rest = owner.dice;
    this.felt = felt;
  }

  /** Carries them to a point above the table. */
  moveTo(point: Vector3): void {
    const place = point.clone().applyMatrix4(this.felt.clone().invert());
    const step = place.clone().sub(this.#place ?? place);
    this.#rolled.premultiply(
      new Quaternion().setFromAxisAngle(UP.clone().cross(step).normalize(), step.length() * ROLL),
    );
    this.#rolled.normalize();
    this.#place = place;
  }

  /** Whether they still rise. */
  advance(seconds: number): boolean {
    const place = this.#place;
    this.#risen = 1 - (1 - this.#risen) * Math.exp(-RISING * seconds);
    this.#owner.dice = this.#rest.map((rest, die, { length }) => {
      const position = new Vector3((die - (length - 1) / 2) * APART, 0, 0).add(place ?? rest.position);
      return between(rest, { position, rotation: this.#rolled.clone().multiply(rest.rotation) }, this.#risen);
    });
    return this.#risen < 0.999;
  }

  putBack(): Script {
    return carryDice(this.#owner, this.#rest);
  }
}
