import { Vector3 } from 'three';
import type { Rapier } from '../table/rapier.ts';
import { UP } from './dieFaces.ts';
import { boardWorld, pawnShape } from './knockOver.ts';
import type { Figure } from './pawnScripts.ts';
import { poseOf, type Recording } from './recording.ts';

export const LEAP_SECONDS = 1.9;
const STEPS = 168;
/** Slow motion, as a real leap of a few centimetres is over in a blink. */
const GRAVITY = -9;
const SPEED = { up: 3.5, sideways: 0.06, twirl: 5 } as const;
/** In steps: by when all have left the board, and when in its flight a pawn turns head over heels. */
const LAST_START = 84;
const SOMERSAULT = { from: 14, to: 54 } as const;

/** Pawns that jump for joy, one after another: they somersault, and then land, bounce or tumble as they may. */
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
    for (const [index, body] of bodies.entries()) {
      const age = step - Math.round((index * LAST_START) / bodies.length);
      const sideways = new Vector3(1, 0, 0).applyAxisAngle(UP, 2 * Math.PI * random());
      if (age === 0) {
        body.setLinvel(sideways.multiplyScalar(SPEED.sideways).setY(SPEED.up), true);
      } else if (age === SOMERSAULT.from) {
        body.setAngvel(sideways.multiplyScalar((2 * Math.PI) / ((SOMERSAULT.to - age) * world.timestep)), true);
      } else if (age === SOMERSAULT.to) {
        body.setAngvel(UP.clone().multiplyScalar(SPEED.twirl), true);
      }
    }
    world.step();
    return poses;
  });
  world.free();
  return bodies.map((_, index) => frames.flatMap((poses) => poses[index] ?? []));
}
