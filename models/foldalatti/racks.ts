import type { Manifold } from 'manifold-3d';
import { Color, type Vector3 } from 'three';
import { BLOCK, BORE, LEG, SHELF, STAND } from '../../src/scene/foldalatti/dimensions.ts';
import { type Rack, ROWS, slabCentre } from '../../src/scene/foldalatti/slabs.ts';
import type { Paint, Part } from '../glb.ts';
import { easedBox, Solid } from '../shapes.ts';
import { leg } from './stand.ts';

const HOLE = BORE.radius + 0.004;

function boresOf(rack: Rack, row: number): Vector3[] {
  const centre = slabCentre(rack, row);
  return [-1, 0, 1].map((column) => centre.clone().setX(centre.x + column * BLOCK.pitch));
}

/** A board under some slabs, with a hole under each bore for the pegs to fall through. */
function shelf(rack: Rack, rows: readonly number[]): Manifold {
  const { x, y, z } = slabCentre(rack, Math.max(...rows));
  const [half, top] = [x + BLOCK.width / 2 + SHELF.beyond, y - BLOCK.height / 2];
  const drill = Solid.cylinder(1, HOLE, HOLE, 16, true).rotate([90, 0, 0]);
  const holes = rows.flatMap((row) => boresOf(rack, row)).map((axis) => drill.translate([axis.x, top, z]));
  const board = easedBox([-half, top - SHELF.thickness, z - SHELF.back], [half, top, z + SHELF.front], 0.007, 4);
  return board.subtract(Solid.union(holes));
}

/** Each upper step stands on the stand's runners, on legs that pass behind the slab below. */
function steps(): Manifold {
  const legs = ROWS.slice(1).map((row) => {
    const { y, z } = slabCentre('steps', row);
    return leg(LEG.x, z - 0.07, STAND.height, y - BLOCK.height / 2 - SHELF.thickness / 2);
  });
  return Solid.union([...ROWS.map((row) => shelf('steps', [row])), ...legs]);
}

/** The holes are in the slabs' shade. */
function shade(rack: Rack): Paint {
  const axes = ROWS.flatMap((row) => boresOf(rack, row));
  return ({ faceCentre: { x, z }, normal }) => {
    const inHole = Math.abs(normal.y) < 0.5 && axes.some((axis) => Math.hypot(x - axis.x, z - axis.z) < HOLE + 0.001);
    return inHole ? new Color(0.2, 0.13, 0.08) : new Color(1, 1, 1);
  };
}

/** What the slabs of the cutaway stand on. */
export function racks(): Part[] {
  return [
    { name: 'plank', solid: shelf('plank', ROWS), paint: shade('plank'), mirrors: ['x'] },
    { name: 'steps', solid: steps(), paint: shade('steps'), mirrors: ['x'] },
  ];
}
