import type { Manifold } from 'manifold-3d';
import { Color, MathUtils } from 'three';
import { HOLES, type Hole } from '../../src/rules/foldalatti/holes.ts';
import { axisOf, BLOCK, BORE } from '../../src/scene/foldalatti/dimensions.ts';
import { ONLY_HOLE } from '../../src/scene/foldalatti/posture.ts';
import type { Part } from '../glb.ts';
import { easedBox, Solid, turned } from '../shapes.ts';
import type { Corner } from '../surface.ts';

const HALF_WIDTH = BLOCK.width / 2;
const HALF_HEIGHT = BLOCK.height / 2;
/** How far daylight reaches into a bore. */
const GLOOM = 0.11;

/** Bores darken with depth. Nothing else is baked, since the block is tipped and turned. */
function shade({ point }: Corner): Color {
  const inside = Math.max(Math.abs(point.x), Math.abs(point.z)) < HALF_WIDTH - BLOCK.ease * 1.5;
  const depth = inside ? HALF_HEIGHT - Math.abs(point.y) : 0;
  const darkness = MathUtils.clamp(depth / GLOOM - 0.001, 0, 1) ** 0.3;
  return new Color(1, 1, 1).lerp(new Color(0.13, 0.06, 0.025), darkness);
}

function drilled(holes: readonly Hole[] = HOLES, halfDepth: number = HALF_WIDTH): Manifold {
  const { radius, chamfer } = BORE;
  const mouth: [number, number][] = [
    // A hair of taper keeps the ring that carries the shade from being merged away.
    [radius - 0.001, HALF_HEIGHT - GLOOM],
    [radius, HALF_HEIGHT - chamfer * 1.3],
    [radius + chamfer * 2, HALF_HEIGHT + chamfer * 1.3],
    [0, HALF_HEIGHT + chamfer * 1.3],
  ];
  const drill = turned([...mouth.map(([out, up]): [number, number] => [out, -up]).reverse(), ...mouth], 24);
  const bores = holes.map(axisOf).map(({ x, z }) => drill.translate([x, 0, z]));
  const blank = easedBox([-HALF_WIDTH, -HALF_HEIGHT, -halfDepth], [HALF_WIDTH, HALF_HEIGHT, halfDepth], BLOCK.ease, 12);
  return blank.subtract(Solid.union(bores));
}

export function block(): Part {
  return { name: 'block', solid: drilled(), paint: shade, mirrors: ['x', 'y', 'z'] };
}

/** Cut open, a bore gets daylight all along. It is darkest at its edges, where it turns away from the light. */
function shadeCut({ point, normal, faceCentre }: Corner, holes: readonly Hole[] = HOLES): Color {
  const inBore = holes
    .map(axisOf)
    .some(({ x, z }) => Math.hypot(faceCentre.x - x, faceCentre.z - z) < BORE.radius + 0.001);
  const darkness = inBore && Math.abs(point.y) < HALF_HEIGHT - BORE.chamfer / 2 ? 1 - 0.22 * Math.abs(normal.z) : 0;
  return new Color(1, 1, 1).lerp(new Color(0.2, 0.115, 0.055), darkness);
}

/** The front half of the block, sawn through the axes of its bores. Turned half round, these are the back half. */
export function slabs(): Part[] {
  const [outer, rest] = drilled().splitByPlane([0, 0, 1], BLOCK.pitch);
  return [
    { name: 'outerSlab', solid: outer, paint: shadeCut, mirrors: ['x', 'y'] },
    { name: 'innerSlab', solid: rest.trimByPlane([0, 0, 1], 0), paint: shadeCut, mirrors: ['x', 'y'] },
  ];
}

/** The front half of a piece with one bore. */
export function boreHalf(): Part {
  const solid = drilled([ONLY_HOLE], BLOCK.pitch).trimByPlane([0, 0, 1], 0);
  return { name: 'boreHalf', solid, paint: (corner) => shadeCut(corner, [ONLY_HOLE]), mirrors: ['x', 'y'] };
}

/** A small cross that lies on a barred hole, and leaves its peg's colour in sight. */
export function bar(): Part {
  const reach = BORE.radius + BORE.chamfer * 2.4;
  const slat = easedBox([-reach, 0, -0.013], [reach, 0.022, 0.013], 0.005, 4);
  return { name: 'bar', solid: slat.add(slat.rotate([0, 90, 0])), mirrors: ['x', 'z'] };
}
