import { Matrix4, Quaternion, Vector3 } from 'three';
import type { Framing } from '../table/framing.ts';
import type { Pose } from '../table/pose.ts';
import { BOARD, DIE, PAWN, SQUARE, TRAY } from './dimensions.ts';

import type { Point } from './squares.ts';

/** The tray lies in front of the board on an upright screen, and to its right on a wide one. */
export type TraySide = 'front' | 'right';

const TRAY_HALF = { length: TRAY.length / 2 + TRAY.wall, width: TRAY.width / 2 + TRAY.wall } as const;
const TRAY_DISTANCE = BOARD.width / 2 + TRAY.gap + TRAY_HALF.width;

export function onBoard([x, z]: Point, above = 0): Vector3 {
  return new Vector3(x * SQUARE, BOARD.thickness + above, z * SQUARE);
}

export function standing(point: Point): Pose {
  return { position: onBoard(point), rotation: new Quaternion() };
}

export function traySideFor(aspect: number): TraySide {
  return aspect < 1.1 ? 'front' : 'right';
}

/** From the tray's own frame to the table's. Dice are thrown along its length, to the right or away. */
export function trayMatrix(side: TraySide): Matrix4 {
  return side === 'front'
    ? new Matrix4().setPosition(0, 0, TRAY_DISTANCE)
    : new Matrix4().makeRotationY(Math.PI / 2).setPosition(TRAY_DISTANCE, 0, 0);
}

/** The frame that the dice lie in: the tray's, raised to its felt. */
export function feltMatrix(side: TraySide): Matrix4 {
  return trayMatrix(side).multiply(new Matrix4().setPosition(0, TRAY.floor, 0));
}

function corners(x: number, y: number, z: number): Vector3[] {
  return [-x, x].flatMap((across) => [-z, z].map((along) => new Vector3(across, y, along)));
}

export function trayCorners(side: TraySide): Vector3[] {
  return [0, TRAY.floor + TRAY.depth]
    .flatMap((y) => corners(TRAY_HALF.length, y, TRAY_HALF.width))
    .map((corner) => corner.applyMatrix4(trayMatrix(side)));
}

export function dieCorners(die: Pose | undefined, side: TraySide): Vector3[] {
  const half = DIE.size / 2;
  return [-half, half]
    .flatMap((y) => corners(half, y, half))
    .map((corner) => corner.add(die?.position ?? new Vector3()).applyMatrix4(feltMatrix(side)));
}

/** Steep on an upright screen, where every pixel of a square counts. From straight above, no pawn hides another. */
export function framingFor(side: TraySide, fromAbove = false): Framing {
  const half = BOARD.width / 2;
  const slanted = side === 'front' ? 64 : 55;
  return {
    pivot: onBoard([0, 0]),
    distance: 13,
    home: { azimuth: 0, elevation: fromAbove ? 89 : slanted },
    points: [
      ...corners(half, 0, half),
      ...corners(half - SQUARE / 2, BOARD.thickness + PAWN.height, half - SQUARE / 2),
      ...trayCorners(side),
    ],
    lowest: 14,
  };
}
