import { CubicBezierCurve3, Vector3 } from 'three';
import type { Colour } from '../../rules/foldalatti/bores.ts';
import { type Pose, poseAt, UPRIGHT } from '../table/pose.ts';
import { BLOCK, PEG, RAMP, STAND, TRAY } from './dimensions.ts';

const SECONDS = { least: 0.08, perRootLength: 0.3 } as const;
/** The height at which a peg has cleared a block that stands. */
const CLEAR = STAND.height - PEG.length / 2;

/** Where the table takes a peg over: straight down if the ramp is there, and otherwise over the tray. */
function outletFor({ position: { x, z }, rotation }: Pose): Pose {
  const overRamp = Math.abs(x) < STAND.inner - PEG.radius && z > RAMP.back && z < BLOCK.width / 2;
  return overRamp && rotation.angleTo(UPRIGHT) < 0.01
    ? poseAt(x, CLEAR, Math.max(z, RAMP.back + PEG.radius))
    : poseAt(TRAY.halfWidth * 0.6 * Math.tanh(x), CLEAR, (TRAY.back + TRAY.front) / 2);
}

/** A peg on its way from a slab or a block in the hand to the tray, which it would miss if it simply fell. */
export class LeavingPeg {
  readonly colour: Colour;
  pose: Pose;
  readonly #from: Pose;
  readonly #to: Pose;
  readonly #path: CubicBezierCurve3;
  readonly #seconds: number;
  readonly #onArrival: (pose: Pose) => void;
  #progress = 0;

  constructor(colour: Colour, from: Pose, onArrival: (pose: Pose) => void) {
    const to = outletFor(from);
    const length = from.position.distanceTo(to.position);
    const out = new Vector3(0, -1, 0).applyQuaternion(from.rotation);
    // One that leaves upwards or backwards swings round the front of the block.
    const swing = Math.max(0, out.y + 0.5, -out.z) * BLOCK.width * 0.8;
    this.colour = colour;
    this.pose = from;
    this.#from = from;
    this.#to = to;
    this.#path = new CubicBezierCurve3(
      from.position,
      from.position.clone().addScaledVector(out, length * 0.12 + swing * 0.7),
      to.position.clone().add(new Vector3(0, Math.max(0.1, (from.position.y - to.position.y) * 0.7) + swing, swing)),
      to.position,
    );
    this.#seconds = SECONDS.least + SECONDS.perRootLength * Math.sqrt(length + 2 * swing);
    this.#onArrival = onArrival;
  }

  /** Whether it has further to go. */
  advance(seconds: number): boolean {
    this.#progress = Math.min(1, this.#progress + seconds / this.#seconds);
    this.pose = {
      position: this.#path.getPoint(this.#progress),
      rotation: this.#from.rotation.clone().slerp(this.#to.rotation, this.#progress),
    };
    if (this.#progress === 1) {
      this.#onArrival(this.#to);
    }
    return this.#progress < 1;
  }
}
