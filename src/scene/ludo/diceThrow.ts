import type { ColliderDesc, RigidBody, World } from '@dimforge/rapier3d-compat';
import { Euler, Quaternion, Vector3 } from 'three';
import type { Pose } from '../table/pose.ts';
import type { Rapier } from '../table/rapier.ts';
import { faceSwap, topFace, UP } from './dieFaces.ts';
import { DIE, TRAY } from './dimensions.ts';
import { poseOf, type Recording } from './recording.ts';

// Poses are in the tray's own frame: its length is x, and its felt is y = 0.

type Random = () => number;

export const STEP = 1 / 90;
/** Under half of true gravity, at which a throw is over too soon to enjoy. */
const GRAVITY = -42;
const FEWEST_STEPS = 45;
const MOST_STEPS = 100;
const MOST_TRIES = 20;
const FLAT = Math.cos(0.01);
const CALM_STEPS = 3;
const HALF = DIE.size / 2;

export function spread(random: Random, middle: number, range: number): number {
  return middle + (2 * random() - 1) * range;
}

export function makeDiceWorld({ World }: Rapier): World {
  const world = new World({ x: 0, y: GRAVITY, z: 0 });
  world.timestep = STEP;
  world.integrationParameters.contact_natural_frequency = 60;
  return world;
}

export function dieCollider({ ColliderDesc }: Rapier): ColliderDesc {
  return ColliderDesc.cuboid(HALF, HALF, HALF).setFriction(0.5).setRestitution(0.4);
}

function buildTray(physics: Rapier): World {
  const { ColliderDesc } = physics;
  const world = makeDiceWorld(physics);
  world.createCollider(ColliderDesc.cuboid(4, 1, 4).setTranslation(0, -1, 0).setFriction(0.9).setRestitution(0.4));
  for (const side of [-1, 1]) {
    const end = ColliderDesc.cuboid(1, 4, 4).setTranslation(side * (TRAY.length / 2 + 1), 0, 0);
    const flank = ColliderDesc.cuboid(4, 4, 1).setTranslation(0, 0, side * (TRAY.width / 2 + 1));
    for (const wall of [end, flank]) {
      // Slippery and springy, so that a die does not stay leaning on it.
      world.createCollider(wall.setFriction(0).setRestitution(0.9));
    }
  }
  return world;
}

function release(physics: Rapier, world: World, index: number, random: Random): RigidBody {
  const turn = (): number => 2 * Math.PI * random();
  const body = world.createRigidBody(
    physics.RigidBodyDesc.dynamic()
      .setTranslation(-TRAY.length / 2 + 0.3 + 0.55 * index, spread(random, 0.62, 0.08), spread(random, 0, 0.07))
      .setRotation(new Quaternion().setFromEuler(new Euler(turn(), turn(), turn())))
      .setLinvel(spread(random, 3.6 + 0.6 * index, 0.7), spread(random, 0.5, 0.5), spread(random, 0, 0.8))
      .setAngvel({ x: spread(random, 0, 8), y: spread(random, 0, 8), z: spread(random, -19, 5) })
      .setAngularDamping(0.5),
  );
  world.createCollider(dieCollider(physics), body);
  return body;
}

function isCalm(recording: Recording): boolean {
  const last = recording.at(-1);
  const earlier = recording.at(-1 - CALM_STEPS);
  return (
    last !== undefined &&
    earlier !== undefined &&
    last.position.distanceTo(earlier.position) < 0.001 &&
    last.rotation.angleTo(earlier.rotation) < 0.005
  );
}

function liesFlat(pose: Pose | undefined): boolean {
  return pose !== undefined && topFace(pose.rotation).level > FLAT && Math.abs(pose.position.y - HALF) < 0.005;
}

/** Steps a world until its dice are calm, and then frees it. */
export function record(world: World, dice: readonly RigidBody[], mostSteps: number): Recording[] {
  const recordings = dice.map((die) => [poseOf(die)]);
  for (let steps = 0; steps < mostSteps && !recordings.every(isCalm); steps += 1) {
    world.step();
    for (const [index, die] of dice.entries()) {
      recordings[index]?.push(poseOf(die));
    }
  }
  world.free();
  return recordings;
}

/** Null if a die is cocked, or the throw is too short or too long to show. */
function simulate(physics: Rapier, count: number, random: Random): Recording[] | null {
  const world = buildTray(physics);
  const dice = Array.from({ length: count }, (_, index) => release(physics, world, index, random));
  const recordings = record(world, dice, MOST_STEPS);
  const good = recordings.every((frames) => frames.length > FEWEST_STEPS && isCalm(frames) && liesFlat(frames.at(-1)));
  return good ? recordings : null;
}

/** Turns the die within its own outline, in every frame alike, so that it lands on the value with no twist. */
export function showing(value: number, recording: Recording): Recording {
  const swap = faceSwap(value, topFace(recording.at(-1)?.rotation ?? new Quaternion()).value);
  return recording.map(({ position, rotation }) => ({ position, rotation: rotation.clone().multiply(swap) }));
}

/** Where a die lies when no throw has put it anywhere. */
export function laidPose(value: number, index: number, count: number): Pose {
  const side = index - (count - 1) / 2;
  return {
    position: new Vector3(side * 0.6, HALF, side * 0.08),
    rotation: new Quaternion().setFromAxisAngle(UP, 0.22 - 0.5 * index).multiply(faceSwap(value, 1)),
  };
}

/** A bouncing roll along the tray, worked out without physics. */
function drawnThrow(value: number, index: number, count: number): Recording {
  const rest = laidPose(value, index, count);
  const axis = new Vector3(0, 0, 1);
  return Array.from({ length: FEWEST_STEPS + 1 }, (_, frame) => {
    const left = 1 - frame / FEWEST_STEPS;
    const angle = 2.5 * Math.PI * left ** 2;
    const onEdge = HALF * (Math.abs(Math.sin(angle)) + Math.abs(Math.cos(angle)) - 1);
    const bounce = 0.4 * left ** 2 * Math.abs(Math.cos(2.5 * Math.PI * (1 - left)));
    return {
      position: new Vector3(-0.5 * left ** 2, onEdge + bounce, 0).add(rest.position),
      rotation: new Quaternion().setFromAxisAngle(axis, angle).multiply(rest.rotation),
    };
  });
}

/** A throw that ends on the given values, one recording for each die. Without physics it is a plainer one. */
export function throwDice(physics: Rapier | null, values: readonly number[], random: Random): Recording[] {
  for (let tries = 0; physics && tries < MOST_TRIES; tries += 1) {
    const recordings = simulate(physics, values.length, random);
    if (recordings) {
      return values.map((value, index) => showing(value, recordings[index] ?? []));
    }
  }
  return values.map((value, index) => drawnThrow(value, index, values.length));
}
