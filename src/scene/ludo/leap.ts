import { Vector3 } from 'three';
import type { Rapier } from '../table/rapier.ts';
import { UP } from './dieFaces.ts';
import { boardWorld, pawnShape } from './knockOver.ts';
import type { Figure } from './pawnScripts.ts';
import { poseOf, type Recording } from './recording.ts';

export const LEAP_SECONDS = 1.7;
const STEPS = 150;
/** Slow motion, as a real leap of a few centimetres is over in a blink. */
const GRAVITY = -9;
const SPEED = { up: 3.1, sideways: 0.22, somersault: 9 } as const;
/** Steps between one pawn's leap and the next one's. */
const STAGGER = 7;

/** Pawns that jump for joy, one after another: they somersault, come down among the others and tumble as they may. */
export function leap(
  rapier: Rapier,
  leapers: readonly Figure[],
  bystanders: readonly Figure[],
  random: () => number,
): Recording[] {
  const standing = bystanders.map(({ pose }) => pose.position);
  const world = boardWorld(rapier, standing, leapers[0]?.scale ?? 1);
  world.gravity = { x: 0, y: GRAVITY, z: 0 };
  world.timestep = LEAP_SECONDS / STEPS;
  const bodies = leapers.map(({ pose, scale }) => {
    const body = world.createRigidBody(rapier.RigidBodyDesc.dynamic().setTranslation(...pose.position.toArray()));
    world.createCollider(pawnShape(rapier, scale), body);
    return body;
  });
  const frames = Array.from({ length: STEPS }, (_, step) => {
    const poses = bodies.map(poseOf);
    const away = new Vector3(1, 0, 0).applyAxisAngle(UP, 2 * Math.PI * random());
    const body = bodies[step / STAGGER];
    body?.setLinvel(away.clone().multiplyScalar(SPEED.sideways).setY(SPEED.up), true);
    body?.setAngvel(UP.clone().cross(away).multiplyScalar(SPEED.somersault), true);
    world.step();
    return poses;
  });
  world.free();
  return bodies.map((_, index) => frames.flatMap((poses) => poses[index] ?? []));
}
