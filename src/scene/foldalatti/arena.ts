import { PerspectiveCamera, Plane, Ray, Vector3 } from 'three';
import { COLOURS } from '../../rules/foldalatti/bores.ts';
import { aimCamera, fitLens } from '../table/framing.ts';
import type { Insets, Size } from '../table/freeArea.ts';
import { pointAt } from '../table/pointer.ts';
import { RADIUS } from '../table/tableTop.ts';
import { BLOCK, floorAt, PEG, RAMP, ROD, STAND } from './dimensions.ts';
import { type Layout, slotOf } from './layout.ts';
import { FATES } from './loosePeg.ts';

/** The unseen walls that keep pegs in the picture. Each plane is upright, and faces inwards. */
export type Arena = readonly Plane[];

/** However much of the table a screen shows, so many walls keep pegs on its cloth. */
const SIDES_OF_CLOTH = 8;
/** Enough to fill the lowest layer of any pile. */
const SLOTS = 30;
const UP = new Vector3(0, 1, 0);

function furniture(layout: Layout): Vector3[] {
  const { position, rotation } = layout.rod;
  const slots = FATES.flatMap((fate) =>
    COLOURS.flatMap((colour) =>
      Array.from({ length: SLOTS }, (_, slot) => slotOf(layout, fate, colour, slot).position),
    ),
  );
  return [...slots, position, new Vector3(0, ROD.length, 0).applyQuaternion(rotation).add(position)];
}

/** The part of the table that the home view shows beside the page's panels, with room for all the piles. */
export function arenaFor(layout: Layout, size: Size, insets: Insets): Arena {
  const camera = new PerspectiveCamera();
  const view = { ...layout.view, lowest: 0 };
  aimCamera(camera, view, view.home, fitLens(view, size, insets), size);
  const seenAt = (x: number, y: number): Vector3 => {
    const point = new Vector3((2 * x) / size.width - 1, 1 - (2 * y) / size.height, 0.5).unproject(camera);
    return pointAt(new Ray(camera.position, point.sub(camera.position).normalize()), PEG.radius);
  };
  const [left, right] = [insets.left, size.width - insets.right];
  const [top, bottom] = [insets.top, size.height - insets.bottom];
  const corners = [seenAt(left, top), seenAt(left, bottom), seenAt(right, bottom), seenAt(right, top)];
  const edges = corners.map((corner, index) => {
    const along = corner.clone().sub(corners.at(index - 1) ?? corner);
    return new Plane().setFromNormalAndCoplanarPoint(UP.clone().cross(along).normalize(), corner);
  });
  const round = Array.from({ length: SIDES_OF_CLOTH }, (_, side) => {
    const inwards = new Vector3(0, 0, 1).applyAxisAngle(UP, (2 * Math.PI * side) / SIDES_OF_CLOTH);
    return new Plane(inwards, RADIUS.cloth * view.table.scale).translate(new Vector3(0, 0, view.table.z));
  });
  const walls = [...edges, ...round.filter((wall) => corners.some((corner) => wall.distanceToPoint(corner) < 0))];
  const kept = furniture(layout);
  for (const wall of walls) {
    wall.constant += Math.max(0, ...kept.map((point) => PEG.length * 0.6 - wall.distanceToPoint(point)));
  }
  return walls;
}

/** Moves a point in until a peg there clears the walls. */
export function keepWithin(point: Vector3, arena: Arena): Vector3 {
  // In a corner, leaving one wall can lead into the other.
  for (const wall of [...arena, ...arena, ...arena]) {
    point.addScaledVector(wall.normal, Math.max(0, PEG.length * 0.55 - wall.distanceToPoint(point)));
  }
  return point;
}

/** Whether a peg may stay with its middle here: not beyond the walls, in the wood, or on the block and its holes. */
export function mayLieAt(point: Vector3, arena: Arena): boolean {
  const { x, y, z } = point;
  const overStand = Math.abs(x) < BLOCK.width / 2 && Math.abs(z) < BLOCK.width / 2;
  const inFrame = Math.abs(x) > STAND.inner && Math.abs(x) < STAND.outer && z > STAND.back && z < STAND.front;
  const inRamp = Math.abs(x) <= STAND.inner && z > RAMP.back && z < RAMP.front && y < floorAt(z);
  const inTheWay = inFrame || inRamp || (overStand && y > STAND.height - PEG.radius / 2);
  return y > 0 && !inTheWay && arena.every((wall) => wall.distanceToPoint(point) > 0);
}
