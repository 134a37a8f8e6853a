import { type Matrix4, Vector3 } from 'three';
import { type Decal, SHADOW } from '../table/decals.ts';
import { shadowOffset } from '../table/light.ts';
import type { Pose } from '../table/pose.ts';
import { UP } from './dieFaces.ts';
import { BOARD, DIE, PAWN, TRAY } from './dimensions.ts';
import type { Figure } from './pawnScripts.ts';
import { type TraySide, trayMatrix } from './placing.ts';

const CLEARANCE = 0.002;

/** What the board and the tray throw on the cloth. */
export function clothShadows(side: TraySide): Decal[] {
  const { x, z } = new Vector3().setFromMatrixPosition(trayMatrix(side));
  const soft = { y: 0, blur: 0.025, colour: SHADOW, opacity: 0.5 };
  const boardCore = BOARD.width / 2 - BOARD.corner;
  return [
    { ...soft, x: 0, z: 0, core: [boardCore, boardCore], radius: BOARD.corner, height: BOARD.thickness * 1.5 },
    {
      ...soft,
      x,
      z,
      core: [TRAY.length / 2 - TRAY.corner, TRAY.width / 2 - TRAY.corner],
      turn: side === 'front' || side === 'back' ? 0 : Math.PI / 2,
      radius: TRAY.corner + TRAY.wall,
      height: TRAY.floor + TRAY.depth,
    },
  ];
}

/** A shadow moves off, spreads and fades as its piece is lifted. */
function under({ x, z }: Vector3, level: number, lift: number): Omit<Decal, 'radius'> {
  const [right, near] = shadowOffset(lift);
  const blur = 0.012 + 0.12 * lift;
  return { x: x + right, y: level + CLEARANCE, z: z + near, blur, colour: SHADOW, opacity: 0.58 / (1 + 4 * lift) };
}

export function pawnShadow({ pose, scale }: Figure): Decal {
  const axis = UP.clone()
    .applyQuaternion(pose.rotation)
    .multiplyScalar((PAWN.height * scale) / 2);
  const middle = pose.position.clone().add(axis);
  const level = Math.max(Math.abs(middle.x), Math.abs(middle.z)) < BOARD.width / 2 ? BOARD.thickness : 0;
  return {
    ...under(middle, level, Math.max(0, middle.y - Math.abs(axis.y) - level)),
    radius: PAWN.footRadius * scale * 0.95,
    core: [Math.hypot(axis.x, axis.z) * 0.6, 0],
    turn: Math.atan2(-axis.z, axis.x),
    height: Math.abs(axis.y) * 1.5,
  };
}

export function dieShadow({ position, rotation }: Pose, tray: Matrix4): Decal {
  const edges = [new Vector3(1, 0, 0), new Vector3(0, 0, 1)].map((edge) =>
    edge.applyQuaternion(rotation).transformDirection(tray),
  );
  const [level = UP] = edges.sort((one, other) => Math.abs(one.y) - Math.abs(other.y));
  const core = DIE.size / 2 - DIE.rounding;
  const middle = position.clone().applyMatrix4(tray);
  const floor = Math.max(Math.abs(middle.x), Math.abs(middle.z)) < BOARD.width / 2 ? BOARD.thickness : TRAY.floor;
  return {
    ...under(middle, floor, Math.max(0, middle.y - floor - DIE.size / 2)),
    radius: DIE.rounding,
    core: [core, core],
    turn: Math.atan2(-level.z, level.x),
    height: DIE.size * 0.7,
  };
}
