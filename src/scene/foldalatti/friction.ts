import type { RigidBody, World } from '@dimforge/rapier3d-compat';
import type { Rapier } from '../table/rapier.ts';
import { BLOCK, PEG } from './dimensions.ts';

/** A tenth of the true one, so that a fall through the bore can be followed. */
const GRAVITY = 9.81;
const STEP = 1 / 240;
/** Of wood on wood. */
const FRICTION = 0.4;
/** The fit at which a peg begins to touch its bore, and the one at which friction equals its weight. */
export const FIT = { touches: 0.4, holds: 0.65 } as const;

/** Friction as a multiple of the peg's weight. A thicker peg spreads its bore, and the wood presses back. */
function gripAt(fit: number): number {
  return Math.max(0, fit - FIT.touches) / (FIT.holds - FIT.touches);
}

/**
 * A peg of mass 1 between the two sides of a bore, of which one is pressed toward the other. Nothing tells it to stay
 * or to fall: that is left to its weight and to Rapier's friction.
 */
export class PegInBore {
  readonly #world: World;
  readonly #peg: RigidBody;
  readonly #side: RigidBody;
  #grip = 0;
  #owed = 0;

  constructor({ World, RigidBodyDesc, ColliderDesc }: Rapier) {
    const world = new World({ x: 0, y: -GRAVITY, z: 0 });
    const sliding = (): ReturnType<typeof RigidBodyDesc.dynamic> =>
      RigidBodyDesc.dynamic().lockRotations().setCanSleep(false);
    const add = (body: RigidBody, halfWidth: number, halfHeight: number): RigidBody => {
      world.createCollider(
        ColliderDesc.cuboid(halfWidth, halfHeight, halfWidth).setFriction(FRICTION).setMass(1),
        body,
      );
      return body;
    };
    const beside = PEG.radius + BLOCK.pitch;
    world.timestep = STEP;
    add(world.createRigidBody(RigidBodyDesc.fixed().setTranslation(-beside, 0, 0)), BLOCK.pitch, 2);
    const side = sliding().setTranslation(beside, 0, 0).enabledTranslations(true, false, false);
    this.#side = add(world.createRigidBody(side), BLOCK.pitch, 2);
    this.#peg = add(world.createRigidBody(sliding()), PEG.radius, PEG.length / 2);
    this.#world = world;
  }

  /** Of the peg's middle, below the top face. */
  get depth(): number {
    return -this.#peg.translation().y;
  }

  get isHeld(): boolean {
    return this.#grip > 1 && Math.abs(this.#peg.linvel().y) < 1e-3;
  }

  setFit(fit: number): void {
    this.#grip = gripAt(fit);
    this.#side.resetForces(true);
    this.#side.addForce({ x: (-this.#grip * GRAVITY) / (2 * FRICTION), y: 0, z: 0 }, true);
  }

  put(depth: number): void {
    this.#peg.setTranslation({ ...this.#peg.translation(), y: -depth }, true);
    this.#peg.setLinvel({ x: 0, y: 0, z: 0 }, true);
  }

  /** A shove that friction will stop after about this distance, if it can. */
  shove(distance: number): void {
    const braking = Math.max(0, this.#grip - 1) * GRAVITY;
    this.#peg.setLinvel({ x: 0, y: -Math.sqrt(2 * braking * distance), z: 0 }, true);
  }

  /** It stops early where the peg reaches `end`. */
  advance(seconds: number, end: number): void {
    for (this.#owed += seconds; this.#owed > 0 && this.depth < end; this.#owed -= STEP) {
      this.#world.step();
    }
    this.#owed = Math.min(this.#owed, 0);
  }

  free(): void {
    this.#world.free();
  }
}
