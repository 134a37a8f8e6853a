import type { World } from '@dimforge/rapier3d-compat';
import { Box3, type Matrix4, Quaternion, Vector3 } from 'three';
import type { Pose } from '../table/pose.ts';
import type { Rapier } from '../table/rapier.ts';
import { dieCollider, makeDiceWorld, record, showing, spread } from './diceThrow.ts';
import { topFace, UP } from './dieFaces.ts';
import { BOARD, DIE, PAWN, TRAY } from './dimensions.ts';
import type { Recording } from './recording.ts';

/** How dice left a hand. Their poses are in the tray's frame, and all the rest is in the table's. */
export interface Flick {
  readonly dice: readonly Pose[];
  readonly velocity: Vector3;
  /** From the tray's frame to the table's. */
  readonly felt: Matrix4;
  /** The feet of the pawns, which a die glances off and never moves. */
  readonly pawns: readonly Vector3[];
}

/** A finger on glass is much quicker than a hand that throws. */
const SPEED = { share: 0.55, most: 9 } as const;
const MOST_STEPS = 170;
const MOST_TRIES = 8;
const FLAT = Math.cos(0.02);

function boxAround(half: Vector3, middle: Vector3): Box3 {
  return new Box3(middle.clone().sub(half), middle.clone().add(half));
}

function boardBox(): Box3 {
  return boxAround(new Vector3(BOARD.width / 2, BOARD.thickness, BOARD.width / 2), new Vector3());
}

/** The tray's floor, and then its four walls. */
function trayBoxes(felt: Matrix4): Box3[] {
  const [long, short, wall] = [TRAY.length / 2 + TRAY.wall, TRAY.width / 2 + TRAY.wall, TRAY.wall / 2];
  return [
    boxAround(new Vector3(long, 0.5, short), new Vector3(0, -0.5, 0)),
    ...[-1, 1].flatMap((side) => [
      boxAround(new Vector3(wall, TRAY.depth, short), new Vector3(side * (long - wall), 0, 0)),
      boxAround(new Vector3(long, TRAY.depth, wall), new Vector3(0, 0, side * (short - wall))),
    ]),
  ].map((box) => box.applyMatrix4(felt));
}

/** The part of the table that is always in the picture. Unseen walls keep a die inside it. */
export function diceArea(felt: Matrix4): Box3 {
  return trayBoxes(felt).reduce((area, box) => area.union(box), boardBox());
}

function buildTable(physics: Rapier, { felt, pawns }: Flick): World {
  const { ColliderDesc } = physics;
  const world = makeDiceWorld(physics);
  const add = (box: Box3, friction: number, restitution: number): void => {
    const [half, middle] = [box.getSize(new Vector3()).divideScalar(2), box.getCenter(new Vector3())];
    const shape = ColliderDesc.cuboid(half.x, half.y, half.z).setTranslation(middle.x, middle.y, middle.z);
    world.createCollider(shape.setFriction(friction).setRestitution(restitution));
  };
  for (const box of [boxAround(new Vector3(9, 1, 9), new Vector3(0, -1, 0)), ...trayBoxes(felt)]) {
    add(box, 0.9, 0.4);
  }
  // Lacquer is slippery: on felt a die would lose all its way in the first bounce.
  add(boardBox(), 0, 0.45);
  const { min, max } = diceArea(felt);
  for (const x of [min.x - 1, max.x + 1]) {
    add(boxAround(new Vector3(1, 9, 9), new Vector3(x, 0, 0)), 0, 0.1);
  }
  for (const z of [min.z - 1, max.z + 1]) {
    add(boxAround(new Vector3(9, 9, 1), new Vector3(0, 0, z)), 0, 0.1);
  }
  for (const { x, y, z } of pawns) {
    const shape = ColliderDesc.capsule(PAWN.height / 2, PAWN.headRadius);
    world.createCollider(shape.setTranslation(x, y + PAWN.height / 2 - PAWN.headRadius, z).setFriction(0));
  }
  return world;
}

function transformed({ position, rotation }: Pose, matrix: Matrix4): Pose {
  return {
    position: position.clone().applyMatrix4(matrix),
    rotation: new Quaternion().setFromRotationMatrix(matrix).multiply(rotation),
  };
}

function simulate(physics: Rapier, flick: Flick, random: () => number): Recording[] {
  const world = buildTable(physics, flick);
  const velocity = flick.velocity.clone().multiplyScalar(SPEED.share).clampLength(0, SPEED.most);
  const bodies = flick.dice.map((pose) => {
    const { position, rotation } = transformed(pose, flick.felt);
    const wobble = new Vector3(spread(random, 0, 7), spread(random, 0, 7), spread(random, 0, 7));
    const body = world.createRigidBody(
      physics.RigidBodyDesc.dynamic()
        .setTranslation(position.x, position.y, position.z)
        .setRotation(rotation)
        .setLinvel(spread(random, velocity.x, 0.15), spread(random, 0.8, 0.4), spread(random, velocity.z, 0.15))
        .setAngvel(UP.clone().cross(velocity).divideScalar(DIE.size).add(wobble))
        .setAngularDamping(1.2)
        .setCcdEnabled(true),
    );
    world.createCollider(dieCollider(physics), body);
    return body;
  });
  return record(world, bodies, MOST_STEPS);
}

/** Dice that fly as they were flicked, and end on the given values. If no try lies flat, the last one leans. */
export function flickDice(physics: Rapier, values: readonly number[], flick: Flick, random: () => number): Recording[] {
  const isFlat = (recording: Recording): boolean =>
    topFace(recording.at(-1)?.rotation ?? new Quaternion()).level > FLAT;
  let recordings = simulate(physics, flick, random);
  for (let tries = 1; tries < MOST_TRIES && !recordings.every(isFlat); tries += 1) {
    recordings = simulate(physics, flick, random);
  }
  const toTray = flick.felt.clone().invert();
  return values.map((value, die) => showing(value, recordings[die] ?? []).map((pose) => transformed(pose, toTray)));
}

/** Whether a die, in the tray's frame, lies flat on the felt. */
export function liesInTray({ position: { x, y, z }, rotation }: Pose): boolean {
  const inside = Math.abs(x) < TRAY.length / 2 && Math.abs(z) < TRAY.width / 2;
  return inside && Math.abs(y - DIE.size / 2) < 0.005 && topFace(rotation).level > FLAT;
}
