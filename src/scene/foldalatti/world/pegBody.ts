import type { RigidBody } from '@dimforge/rapier3d-compat';
import { type Matrix4, Vector3 } from 'three';
import type { Pose } from '../../table/pose.ts';
import type { Falling } from '../fall.ts';
import { GROUPS } from './colliders.ts';

/** Slower than this for so long is at rest. */
const CALM = { speed: 0.12, spin: 1.5, seconds: 0.1 } as const;

const REMINDERS = 3;
/** A slower peg knocks too softly to hear. Its contacts are not reported, which is most of a heap's. */
const AUDIBLE_SPEED = 1;
/** Rapier's `ActiveEvents`, which cannot be imported without the engine. */
const EVENTS = { none: 0, contactForces: 2 } as const;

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
  /** As of the frame before. */
  speed = 0;
  readonly #before: Pose;
  readonly #reading = new Vector3();
  #calmFor = 0;
  #reminders = 0;
  #guided: boolean | null = null;
  #audible: boolean | null = null;

  constructor(body: RigidBody, pose: Pose, lift: (peg: PegBody) => void) {
    this.body = body;
    this.pose = copyOf(pose);
    this.now = copyOf(pose);
    this.#before = copyOf(pose);
    this.lift = () => lift(this);
  }

  /** Puts the body into the world: asleep, or moving. */
  enter(launch: Launch | null, guided: boolean): void {
    const { body, now } = this;
    body.setGravityScale(1, false);
    body.setTranslation(now.position, false);
    body.setRotation(now.rotation, false);
    body.setLinvel(launch?.velocity ?? new Vector3(), false);
    body.setAngvel(launch?.spin ?? new Vector3(), false);
    this.guide(guided);
    this.pin(false);
    this.speed = launch?.velocity.length() ?? 0;
    this.#listen(launch !== null);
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

  /** A pinned peg cannot be moved, so a pile that is being rebuilt does not knock itself down again. */
  pin(pinned: boolean): void {
    if (pinned !== this.pinned) {
      this.body.lockTranslations(pinned, false);
      this.body.lockRotations(pinned, false);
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
    const asleep = this.body.isSleeping();
    this.#before.position.copy(asleep ? this.now.position : this.body.translation());
    const { x, y, z, w } = asleep ? this.now.rotation : this.body.rotation();
    this.#before.rotation.set(x, y, z, w);
  }

  /** Reads where so many seconds of steps have taken it. */
  follow(matrix: Matrix4, seconds: number): void {
    const { body, now } = this;
    const asleep = body.isSleeping();
    if (!asleep) {
      matrix.decompose(now.position, now.rotation, this.#reading);
    }
    this.speed = asleep ? 0 : this.#reading.copy(body.linvel()).length();
    this.#listen(this.speed > AUDIBLE_SPEED);
    const calm = asleep || (this.speed < CALM.speed && this.#reading.copy(body.angvel()).length() < CALM.spin);
    this.#calmFor = calm ? this.#calmFor + seconds : 0;
    this.resting = calm && (this.resting || this.#calmFor >= CALM.seconds);
  }

  /** `share` is how far the clock has got from the last step to the next. */
  show(share: number): void {
    this.pose.position.lerpVectors(this.#before.position, this.now.position, share);
    this.pose.rotation.slerpQuaternions(this.#before.rotation, this.now.rotation, share);
  }

  stop(): void {
    this.body.sleep();
    this.resting = true;
    this.speed = 0;
    this.#before.position.copy(this.now.position);
    this.#before.rotation.copy(this.now.rotation);
    this.show(1);
  }

  #listen(audible: boolean): void {
    if (audible !== this.#audible) {
      this.body.collider(0).setActiveEvents(audible ? EVENTS.contactForces : EVENTS.none);
    }
    this.#audible = audible;
  }
}
