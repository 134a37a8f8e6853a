import { Matrix4, Quaternion, Vector3 } from 'three';
import type { Framing } from '../table/framing.ts';
import type { Pose } from '../table/pose.ts';
import { BOARD, DIE, PAWN, SQUARE, TRAY } from './dimensions.ts';

import type { Point } from './squares.ts';

/** The table's sides, clockwise as seen from above. */
const SIDES = ['front', 'left', 'back', 'right'] as const;
export type TraySide = (typeof SIDES)[number];

const TRAY_HALF = { length: TRAY.length / 2 + TRAY.wall, width: TRAY.width / 2 + TRAY.wall } as const;
const TRAY_DISTANCE = BOARD.width / 2 + TRAY.gap + TRAY_HALF.width;

export function onBoard([x, z]: Point, above = 0): Vector3 {
  return new Vector3(x * SQUARE, BOARD.thickness + above, z * SQUARE);
}

export function standing(point: Point): Pose {
  return { position: onBoard(point), rotation: new Quaternion() };
}

/**
 * The tray lies before the viewer on an upright screen, and to their right on a wide one.
 * The viewer sits `quarters` sides clockwise from the front.
 */
export function traySideFor(aspect: number, quarters = 0): TraySide {
  return SIDES[(quarters + (aspect < 1.1 ? 0 : 3)) % SIDES.length] ?? 'front';
}

/** From the tray's own frame to the table's. Dice are thrown along its length, to the right or away. */
export function trayMatrix(side: TraySide): Matrix4 {
  return new Matrix4()
    .makeRotationY((-SIDES.indexOf(side) * Math.PI) / 2)
    .multiply(new Matrix4().setPosition(0, 0, TRAY_DISTANCE));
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

/** The cloth at the end of the tray that dice are thrown from, as far as the board reaches. */
export function besideTrayCorners(side: TraySide): Vector3[] {
  const half = (BOARD.width / 2 - TRAY_HALF.length) / 2;
  return corners(half, TRAY.floor, TRAY_HALF.width).map((corner) =>
    corner.setX(corner.x - TRAY_HALF.length - half).applyMatrix4(trayMatrix(side)),
  );
}

export function dieCorners(die: Pose | undefined, side: TraySide): Vector3[] {
  const half = DIE.size / 2;
  return [-half, half]
    .flatMap((y) => corners(half, y, half))
    .map((corner) => corner.add(die?.position ?? new Vector3()).applyMatrix4(feltMatrix(side)));
}

/** Steep on an upright screen, where every pixel of a square counts. From straight above, no pawn hides another. */
export function framingFor(side: TraySide, fromAbove = false, quarters = 0): Framing {
  const half = BOARD.width / 2;
  const slanted = side === SIDES[quarters] ? 64 : 55;
  return {
    pivot: onBoard([0, 0]),
    distance: 28,
    table: { z: 0, scale: 1.36 },
    home: { azimuth: quarters * -90, elevation: fromAbove ? 89 : slanted },
    points: [
      ...corners(half, 0, half),
      ...corners(half - SQUARE / 2, BOARD.thickness + PAWN.height, half - SQUARE / 2),
      ...trayCorners(side),
    ],
    lowest: 14,
  };
}
