import type { RigidBody } from '@dimforge/rapier3d-compat';
import { Vector3 } from 'three';
import type { Pose } from '../../table/pose.ts';
import type { Falling } from '../fall.ts';
import { GROUPS } from './colliders.ts';
import { setFixed } from './parking.ts';
import { GRAVITY } from './timing.ts';

/** Slower than this for so long is at rest. */
const CALM = { speed: 0.12, spin: 1.5, seconds: 0.1 } as const;

const REMINDERS = 3;
const STILL = new Vector3();

export interface Launch {
  readonly velocity: Vector3;
  readonly spin: Vector3;
}

function copyOf({ position, rotation }: Pose): Pose {
  return { position: position.clone(), rotation: rotation.clone() };
}

/** One peg's use of a rigid body. It is drawn between its poses after the last two steps. */
export class PegBody implements Falling {
  readonly body: RigidBody;
  readonly pose: Pose;
  readonly now: Pose;
  readonly lift: () => void;
  resting = true;
  stuck = false;
  /** Null until it has entered: its body comes as another peg left it. */
  pinned: boolean | null = null;
  readonly #velocity = new Vector3();
  readonly #before: Pose;
  readonly #reading = new Vector3();
  #calmFor = 0;
  #reminders = 0;
  #guided: boolean | null = null;

  constructor(body: RigidBody, pose: Pose, lift: (peg: PegBody) => void) {
    this.body = body;
    this.pose = copyOf(pose);
    this.now = copyOf(pose);
    this.#before = copyOf(pose);
    this.lift = () => lift(this);
  }

  /** As of the frame before. */
  get speed(): number {
    return this.#velocity.length();
  }

  /** Puts the body into the world: asleep, or moving. */
  enter(launch: Launch | null, guided: boolean): void {
    const { body, now } = this;
    this.pin(false);
    body.setTranslation(now.position, false);
    body.setRotation(now.rotation, false);
    body.setLinvel(launch?.velocity ?? new Vector3(), false);
    body.setAngvel(launch?.spin ?? new Vector3(), false);
    this.guide(guided);
    this.#velocity.copy(body.linvel());
    if (launch) {
      this.wake();
    } else {
      body.sleep();
      this.#reminders = REMINDERS;
    }
  }

  /** Call it before each step. Now and then Rapier overlooks a body that was moved in its sleep, so it is told again. */
  remind(): void {
    if (this.#reminders > 0) {
      this.#reminders -= 1;
      this.body.setTranslation(this.body.translation(), false);
      this.body.collider(0).setTranslationWrtParent({ x: 0, y: this.#reminders * 1e-5, z: 0 });
    }
  }

  guide(guided: boolean): void {
    if (guided !== this.#guided) {
      this.body.collider(0).setCollisionGroups(guided ? GROUPS.guidedPeg : GROUPS.peg);
    }
    this.#guided = guided;
  }

  /** A pinned peg cannot be moved, so a pile that is being rebuilt does not knock itself down again. It also costs no time. */
  pin(pinned: boolean): void {
    if (pinned !== this.pinned) {
      setFixed(this.body, pinned);
    }
    this.pinned = pinned;
  }

  wake(): void {
    this.body.wakeUp();
    this.resting = false;
    this.#calmFor = 0;
  }

  /** Call it before a frame's last step. */
  remember(): void {
    const asleep = this.pinned || this.body.isSleeping();
    this.#before.position.copy(asleep ? this.now.position : this.body.translation());
    const { x, y, z, w } = asleep ? this.now.rotation : this.body.rotation();
    this.#before.rotation.set(x, y, z, w);
  }

  /** Reads where so many seconds of steps have taken it, and returns by how much a knock has changed its speed. */
  follow(seconds: number): number {
    const { body, now } = this;
    const asleep = this.pinned || body.isSleeping();
    if (!asleep) {
      const { x, y, z, w } = body.rotation();
      now.position.copy(body.translation());
      now.rotation.set(x, y, z, w);
    }
    const velocity = asleep ? STILL : body.linvel();
    const { x, y, z } = this.#reading.subVectors(velocity, this.#velocity);
    this.#velocity.copy(velocity);

    const calm = asleep || (this.speed < CALM.speed && this.#reading.copy(body.angvel()).length() < CALM.spin);
    this.#calmFor = calm ? this.#calmFor + seconds : 0;
    this.resting = calm && (this.resting || this.#calmFor >= CALM.seconds);
    // Both a free fall and a steady roll are silent.
    return Math.min(Math.hypot(x, y, z), Math.hypot(x, y + GRAVITY * seconds, z));
  }

  /** `share` is how far the clock has got from the last step to the next. */
  show(share: number): void {
    this.pose.position.lerpVectors(this.#before.position, this.now.position, share);
    this.pose.rotation.slerpQuaternions(this.#before.rotation, this.now.rotation, share);
  }

  stop(): void {
    this.body.sleep();
    this.resting = true;
    this.#velocity.copy(STILL);
    this.#before.position.copy(this.now.position);
    this.#before.rotation.copy(this.now.rotation);
    this.show(1);
  }
}
