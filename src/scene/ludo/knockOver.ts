import type { ColliderDesc, World } from '@dimforge/rapier3d-compat';
import { Quaternion, Vector3 } from 'three';
import type { Pose } from '../table/pose.ts';
import type { Rapier } from '../table/rapier.ts';
import { UP } from './dieFaces.ts';
import { BOARD, PAWN } from './dimensions.ts';
import { poseOf, type Recording } from './recording.ts';

export const FALL_SECONDS = 0.7;
const STEPS = 70;
const GRAVITY = -30;
const SIDES = 12;

/** The foot and the head: a pawn on its side lies on these two rings. */
function hull(scale: number): Float32Array {
  const rings = [
    { radius: PAWN.footRadius, y: 0 },
    { radius: PAWN.headRadius, y: PAWN.height - PAWN.headRadius / 2 },
  ];
  return Float32Array.from(
    rings.flatMap(({ radius, y }) =>
      Array.from({ length: SIDES }, (_, side) =>
        new Vector3()
          .setFromCylindricalCoords(radius, (2 * Math.PI * side) / SIDES, y)
          .multiplyScalar(scale)
          .toArray(),
      ).flat(),
    ),
  );
}

export function pawnShape({ ColliderDesc }: Rapier, scale: number): ColliderDesc {
  return (ColliderDesc.convexHull(hull(scale)) ?? ColliderDesc.ball(scale * PAWN.footRadius)).setRestitution(0.45);
}

/** The table, the board, and the pawns that stay standing on it. The caller frees it. */
export function boardWorld({ World, ColliderDesc }: Rapier, bystanders: readonly Vector3[], scale: number): World {
  const world = new World({ x: 0, y: GRAVITY, z: 0 });
  world.createCollider(ColliderDesc.cuboid(9, 1, 9).setTranslation(0, -1, 0));
  world.createCollider(ColliderDesc.cuboid(BOARD.width / 2, BOARD.thickness, BOARD.width / 2));
  for (const { x, y, z } of bystanders) {
    world.createCollider(
      ColliderDesc.cylinder((scale * PAWN.height) / 2, scale * PAWN.headRadius).setTranslation(
        x,
        y + (scale * PAWN.height) / 2,
        z,
      ),
    );
  }
  return world;
}

function simulatedFall(
  rapier: Rapier,
  from: Vector3,
  away: Vector3,
  bystanders: readonly Vector3[],
  scale: number,
): Recording {
  const world = boardWorld(rapier, bystanders, scale);
  world.timestep = FALL_SECONDS / STEPS;
  const pawn = world.createRigidBody(
    rapier.RigidBodyDesc.dynamic()
      .setTranslation(from.x, from.y, from.z)
      .setLinvel(away.x * 1.5, 2, away.z * 1.5)
      .setAngvel(UP.clone().cross(away).multiplyScalar(10).setY(4))
      .setLinearDamping(0.8)
      .setAngularDamping(2),
  );
  world.createCollider(pawnShape(rapier, scale), pawn);
  const recording = Array.from({ length: STEPS }, () => {
    const pose = poseOf(pawn);
    world.step();
    return pose;
  });
  world.free();
  return recording;
}

function drawnFall(from: Vector3, away: Vector3, scale: number): Recording {
  const axis = UP.clone().cross(away);
  return Array.from({ length: STEPS }, (_, step): Pose => {
    const fallen = Math.min(1, (3 * step) / STEPS);
    return {
      position: from
        .clone()
        .addScaledVector(away, 0.2 * fallen)
        .addScaledVector(UP, scale * PAWN.footRadius * Math.sin((fallen * Math.PI) / 2)),
      rotation: new Quaternion().setFromAxisAngle(axis, (fallen * Math.PI) / 2),
    };
  });
}

/** A pawn that is struck in the level direction `away`, among others that stay standing. */
export function knockOver(
  rapier: Rapier | null,
  from: Vector3,
  away: Vector3,
  bystanders: readonly Vector3[],
  scale: number,
): Recording {
  return rapier ? simulatedFall(rapier, from, away, bystanders, scale) : drawnFall(from, away, scale);
}
