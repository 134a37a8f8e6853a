import type { RigidBody } from '@dimforge/rapier3d-compat';
import { MathUtils, Vector3 } from 'three';
import type { Pose } from '../../table/pose.ts';
import type { Knock } from '../../table/sounds.ts';
import { BLOCK, PEG, TRAY } from '../dimensions.ts';
import { type Fall, type Falling, lyingStill, type Obstacles, PITCH } from '../fall.ts';
import { ObstacleBody } from './obstacleBody.ts';
import { park, setFixed } from './parking.ts';
import { type Launch, PegBody } from './pegBody.ts';
import { SLOW_MOTION, STEP } from './timing.ts';

/** A device that falls behind slows the pegs down, rather than itself. */
const MOST_STEPS = 6;
/**
 * In seconds. A heap that still shivers this long after it was last disturbed is stopped. Fixing each peg as it comes to
 * rest would be cheaper, but piles the others up under the bores.
 */
const DEADLINE = 3;
/** A peg faster than this at the deadline is not shivering, and cannot be left hanging where it is. */
const SHIVER = 1;
/** A peg waits in the mouth of its bore while another is this near, but only for so long. */
const QUEUE = { gap: PEG.length * 0.85, seconds: 0.45 } as const;
/** Pegs whose middles are this near may touch. */
const NEIGHBOURS = PEG.length * 1.4;
/** A peg that was further off than this at the last frame is not asked where it is now. */
const WITHIN_A_FRAME = QUEUE.gap * 2;
/** The change of speed that is just heard, and the one that is loudest. */
const IMPACT = { faint: 1, loud: 9 } as const;

const OBSTACLES = ['block', 'lyingRod', 'heldRod', 'heldPeg'] as const;

/** What the mounted world gives. */
export interface WorldParts {
  readonly pegs: readonly RigidBody[];
  readonly obstacles: Readonly<Record<keyof Obstacles, RigidBody>>;
  step(seconds: number): void;
}

/** Loose pegs as rigid bodies. The world is stepped only while something in it moves. */
export class PhysicalFall implements Fall {
  readonly #parts: WorldParts;
  readonly #knock: Knock;
  readonly #obstacles: ReadonlyMap<keyof Obstacles, ObstacleBody>;
  /** By the index of their bodies. */
  readonly #pegs = new Map<number, PegBody>();
  readonly #queue = new Map<PegBody, { readonly launch: Launch; waited: number }>();
  /** Those that are in the world, and not waiting in the queue. */
  readonly #entered = new Set<PegBody>();
  #seed: number;
  #owed = 0;
  #stepsLeft = 0;
  /** Null while all is at rest. */
  #disturbedFor: number | null = null;
  #unmounted = false;

  constructor(parts: WorldParts, knock: Knock, seed: number) {
    this.#knock = knock;
    this.#parts = parts;
    this.#seed = seed;
    this.#obstacles = new Map(
      OBSTACLES.map((name, index) => [name, new ObstacleBody(parts.obstacles[name], parts.pegs.length + index)]),
    );
    for (const [index, body] of parts.pegs.entries()) {
      park(body, index);
      setFixed(body, true);
    }
  }

  /** How many bodies are in use. */
  get bodies(): number {
    return this.#pegs.size;
  }

  place(pose: Pose, inPile: boolean): Falling {
    return this.#add(pose, (peg) => {
      this.#enter(peg, null, false);
      peg.pin(inPile);
      if (!inPile && this.#neighboursOf(peg).length > 0) {
        peg.wake();
        this.#disturbedFor = 0;
      }
    });
  }

  drop(from: Pose, speed: number): Falling {
    // Without a tumble, the rod builds a tower under the bore.
    const velocity = new Vector3(this.#spread(0.7), -speed / SLOW_MOTION, 0.5 + this.#spread(0.2));
    const spin = new Vector3(this.#spread(5), this.#spread(5), Math.sign(this.#spread(1)) * 10);
    return this.#add(from, (peg) => {
      peg.resting = false;
      this.#queue.set(peg, { launch: { velocity, spin }, waited: 0 });
      this.#disturbedFor = 0;
    });
  }

  toss(from: Pose, seen: Vector3): Falling {
    const velocity = seen.clone().divideScalar(SLOW_MOTION);
    // It rolls off the fingers, head over heels.
    const spin = new Vector3(velocity.z * 2 + this.#spread(5), this.#spread(3), -velocity.x * 2 + this.#spread(5));
    return this.#add(from, (peg) => {
      this.#enter(peg, { velocity, spin }, false);
      this.#loosen();
    });
  }

  /** A time longer than the deadline runs the fall to its end. */
  advance(seconds: number, obstacles: Obstacles): boolean {
    this.#arrange(obstacles);
    const frame = seconds > DEADLINE ? (MOST_STEPS * STEP) / SLOW_MOTION : seconds;
    do {
      this.#run(frame);
    } while (seconds > DEADLINE && this.#disturbedFor !== null);
    return this.#disturbedFor !== null;
  }

  beforeStep(): void {
    for (const [peg, waiting] of this.#queue) {
      const { position } = peg.now;
      const isInTheWay = (other: PegBody): boolean =>
        position.distanceTo(other.now.position) < WITHIN_A_FRAME &&
        position.distanceTo(other.body.translation()) < QUEUE.gap;
      waiting.waited += STEP;
      if (![...this.#entered].some(isInTheWay)) {
        this.#queue.delete(peg);
        this.#enter(peg, waiting.launch, true);
      } else if (position.z > BLOCK.width / 2 + PEG.radius) {
        // Over the open tray there is room higher up.
        position.y += PEG.radius;
      }
      peg.stuck = this.#queue.has(peg) && waiting.waited > QUEUE.seconds;
    }
    for (const obstacle of this.#obstacles.values()) {
      obstacle.chase(Math.max(2, this.#stepsLeft) * STEP);
    }
    this.#stepsLeft -= 1;
    for (const peg of this.#entered) {
      peg.remind();
      if (this.#stepsLeft === 0) {
        peg.remember();
      }
    }
  }

  /** The world is gone, and its bodies must not be touched again. */
  unmount(): void {
    this.#unmounted = true;
  }

  #enter(peg: PegBody, launch: Launch | null, guided: boolean): void {
    peg.enter(launch, guided);
    this.#entered.add(peg);
  }

  #neighboursOf(peg: PegBody): PegBody[] {
    return [...this.#entered].filter(
      (other) => other !== peg && other.now.position.distanceTo(peg.now.position) < NEIGHBOURS,
    );
  }

  /** What a hand does can knock the piles over, and push pegs over the tray's rim. */
  #loosen(): void {
    this.#disturbedFor = 0;
    for (const peg of this.#entered) {
      peg.guide(false);
      peg.pin(false);
    }
  }

  #arrange(obstacles: Obstacles): void {
    for (const [name, body] of this.#obstacles) {
      const held = name === 'heldPeg' || name === 'heldRod';
      if (body.put(obstacles[name]) && held && obstacles[name]) {
        this.#loosen();
      }
    }
  }

  #run(seconds: number): void {
    if (this.#disturbedFor === null) {
      return;
    }
    this.#disturbedFor += seconds;
    this.#owed += seconds * SLOW_MOTION;
    const steps = Math.min(Math.floor(this.#owed / STEP), MOST_STEPS);
    this.#owed %= STEP;
    if (steps > 0) {
      this.#step(steps);
    }
    const pegs = [...this.#pegs.values()];
    for (const peg of pegs) {
      peg.show(this.#owed / STEP);
    }
    if (this.#disturbedFor > DEADLINE || (steps > 0 && pegs.every((peg) => peg.resting))) {
      for (const peg of pegs) {
        peg.stuck ||= this.#queue.has(peg) || peg.speed > SHIVER;
      }
      for (const body of [...pegs, ...this.#obstacles.values()]) {
        body.stop();
      }
      this.#disturbedFor = null;
    }
  }

  #step(steps: number): void {
    this.#stepsLeft = steps;
    this.#parts.step(steps * STEP);
    let loudest: { readonly peg: PegBody; readonly impact: number } | null = null;
    for (const peg of this.#entered) {
      const impact = peg.follow(steps * STEP);
      if (impact > (loudest?.impact ?? IMPACT.faint)) {
        loudest = { peg, impact };
      }
    }
    if (loudest) {
      this.#knock(Math.min(1, loudest.impact / IMPACT.loud), this.#pitchOf(loudest.peg));
    }
  }

  /** By where it is, since having the world report its contacts would add a fifth to the time of a step. */
  #pitchOf(peg: PegBody): number {
    const { x, z } = peg.now.position;
    if (this.#neighboursOf(peg).length > 0) {
      return PITCH.peg;
    }
    return Math.abs(x) < TRAY.halfWidth && z < TRAY.front ? PITCH.tray : PITCH.block;
  }

  #add(pose: Pose, start: (peg: PegBody) => void): Falling {
    const index = this.#parts.pegs.findIndex((_, at) => !this.#pegs.has(at));
    const body = this.#parts.pegs[index];
    if (!body) {
      return lyingStill(pose, true);
    }
    const peg = new PegBody(body, pose, () => this.#remove(index, peg));
    this.#pegs.set(index, peg);
    start(peg);
    return peg;
  }

  #remove(index: number, peg: PegBody): void {
    if (this.#unmounted || this.#pegs.get(index) !== peg) {
      return;
    }
    this.#pegs.delete(index);
    this.#entered.delete(peg);
    this.#queue.delete(peg);
    park(peg.body, index);
    setFixed(peg.body, true);
    for (const other of this.#neighboursOf(peg)) {
      // Whatever is higher than a standing peg's middle may have been lying on it.
      if (!other.pinned && other.now.position.y > PEG.length / 2 + TRAY.floor + 0.005) {
        other.wake();
        this.#disturbedFor = 0;
      }
    }
  }

  #spread(most: number): number {
    this.#seed += 1;
    return (MathUtils.seededRandom(this.#seed * 7919) * 2 - 1) * most;
  }
}
