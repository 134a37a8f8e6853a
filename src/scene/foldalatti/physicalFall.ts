import type { ColliderDesc, RigidBody, World } from '@dimforge/rapier3d-compat';
import { MathUtils, Vector3 } from 'three';
import type { Pose } from '../table/pose.ts';
import type { Rapier } from '../table/rapier.ts';
import type { Knock } from '../table/sounds.ts';
import { pegCollider, standColliders } from './colliders.ts';
import { type Fall, type Falling, PITCH } from './fall.ts';

const GRAVITY = 98.1;
const STEP = 1 / 180;
/** A true fall is over in two frames of a slow device. */
const SLOW_MOTION = 0.62;
/** A device that falls behind slows the pegs down, rather than itself. */
const MOST_STEPS = 5;
/** Slower than this for so long is at rest. */
const CALM = { speed: 0.12, spin: 1.5, seconds: 0.08 } as const;
/** A heap that still shivers this long after it was last disturbed is stopped. */
const DEADLINE = 2.5;
/** The change of speed that is just heard, and the one that is loudest. */
const IMPACT = { faint: 1.2, loud: 8 } as const;

interface Tumbling extends Falling {
  readonly body: RigidBody;
  readonly velocity: Vector3;
  resting: boolean;
  calmFor: number;
}

/** Loose pegs as rigid bodies. The world is stepped only while one of them moves. */
export class PhysicalFall implements Fall {
  readonly #rapier: Rapier;
  readonly #world: World;
  readonly #shape: ColliderDesc;
  readonly #knock: Knock;
  readonly #pegs = new Set<Tumbling>();
  readonly #reading = new Vector3();
  #seed: number;
  #owed = 0;
  /** Null while all is at rest. */
  #disturbedFor: number | null = null;

  constructor(rapier: Rapier, knock: Knock, seed: number) {
    this.#rapier = rapier;
    this.#knock = knock;
    this.#seed = seed;
    this.#shape = pegCollider(rapier);
    this.#world = new rapier.World({ x: 0, y: -GRAVITY, z: 0 });
    this.#world.timestep = STEP;
    this.#world.numSolverIterations = 3;
    this.#world.integrationParameters.contact_natural_frequency = 60;
    for (const collider of standColliders(rapier)) {
      this.#world.createCollider(collider);
    }
  }

  get bodies(): number {
    return this.#world.bodies.len();
  }

  drop({ position, rotation }: Pose, speed: number): Falling {
    // Without a tumble, the rod builds a tower under the bore.
    const velocity = new Vector3(this.#spread(0.7), -speed / SLOW_MOTION, 0.5 + this.#spread(0.2));
    const body = this.#world.createRigidBody(
      this.#rapier.RigidBodyDesc.dynamic()
        .setTranslation(...position.toArray())
        .setRotation(rotation)
        .setLinvel(...velocity.toArray())
        .setAngvel({ x: this.#spread(5), y: this.#spread(5), z: Math.sign(this.#spread(1)) * 10 })
        .setLinearDamping(0.3)
        .setAngularDamping(1.5)
        .setCanSleep(false),
    );
    this.#world.createCollider(this.#shape, body);
    const pose = { position: position.clone(), rotation: rotation.clone() };
    const peg: Tumbling = { body, velocity, pose, resting: false, calmFor: 0, lift: () => this.#remove(peg) };
    this.#pegs.add(peg);
    this.#disturbedFor = 0;
    return peg;
  }

  advance(seconds: number): boolean {
    if (this.#disturbedFor === null) {
      return false;
    }
    this.#owed += seconds * SLOW_MOTION;
    const steps = Math.min(Math.floor(this.#owed / STEP), MOST_STEPS);
    this.#owed %= STEP;
    if (steps === 0) {
      return true;
    }
    for (let step = 0; step < steps; step++) {
      this.#world.step();
    }
    this.#disturbedFor += steps * STEP;
    for (const peg of this.#pegs) {
      this.#follow(peg, steps * STEP);
      peg.resting = peg.calmFor >= CALM.seconds || this.#disturbedFor > DEADLINE;
    }
    if ([...this.#pegs].every((peg) => peg.resting)) {
      this.#disturbedFor = null;
    }
    return this.#disturbedFor !== null;
  }

  dispose(): void {
    this.#pegs.clear();
    this.#disturbedFor = null;
    this.#world.free();
  }

  /** Reads a body's pose, and hears an impact in whatever change of speed gravity does not explain. */
  #follow(peg: Tumbling, seconds: number): void {
    const { body, pose, velocity } = peg;
    const now = this.#reading.copy(body.linvel());
    const fallen = MathUtils.clamp(velocity.y - now.y, 0, GRAVITY * seconds);
    const impact = Math.hypot(now.x - velocity.x, now.y + fallen - velocity.y, now.z - velocity.z);
    if (impact > IMPACT.faint) {
      this.#knock(impact / IMPACT.loud, impact > IMPACT.loud / 2 ? PITCH.tray : PITCH.peg);
    }
    velocity.copy(now);
    const calm = velocity.length() < CALM.speed && this.#reading.copy(body.angvel()).length() < CALM.spin;
    peg.calmFor = calm ? peg.calmFor + seconds : 0;
    const { x, y, z, w } = body.rotation();
    pose.position.copy(body.translation());
    pose.rotation.set(x, y, z, w);
  }

  #remove(peg: Tumbling): void {
    if (this.#pegs.delete(peg)) {
      this.#world.removeRigidBody(peg.body);
      // Others may have lain on it.
      for (const other of this.#pegs) {
        other.calmFor = 0;
      }
      this.#disturbedFor = this.#pegs.size > 0 ? 0 : null;
    }
  }

  #spread(most: number): number {
    this.#seed += 1;
    return (MathUtils.seededRandom(this.#seed * 7919) * 2 - 1) * most;
  }
}
