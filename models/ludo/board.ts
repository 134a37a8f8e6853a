import type { Manifold, Vec2 } from 'manifold-3d';
import { Color } from 'three';
import { BOARD, TRAY } from '../../src/scene/ludo/dimensions.ts';
import type { Part } from '../glb.ts';
import { occlusionBy } from '../occlusion.ts';
import { arc, Solid, turned } from '../shapes.ts';

const FELT = new Color('#3f6f63');
const BARE = new Color(1, 1, 1);
const IN_GROOVE = new Color(0.4, 0.32, 0.26);
const GROOVE = { inset: 0.034, width: 0.018, depth: 0.01 } as const;
/** The longest edge of a triangle, which is the grain of the baked shade. */
const SHADE_STEP = 0.13;

/** A plank on the cloth, with rounded corners and eased edges. */
function plank(length: number, width: number, height: number, corner: number, ease: number): Manifold {
  const profile: Vec2[] = [
    [0, 0],
    [corner - ease / 2, 0],
    [corner, ease / 2],
    ...arc([corner - ease, height - ease], ease, 0, 90, 3),
    [0, height],
  ];
  const post = turned(profile, 24);
  return Solid.hull(
    [-1, 1].flatMap((x) =>
      [-1, 1].map((z) => post.translate([x * (length / 2 - corner), 0, z * (width / 2 - corner)])),
    ),
  );
}

export function board(): Part {
  const { width, thickness, corner, ease } = BOARD;
  return { name: 'board', solid: plank(width, width, thickness, corner, ease) };
}

/** The same plank, with a groove routed round its edge in place of a painted line. */
export function familyBoard(): Part {
  const { width, thickness, corner, ease } = BOARD;
  const inset = (by: number, height: number): Manifold =>
    plank(width - 2 * by, width - 2 * by, height, corner - by, 0.002);
  const groove = inset(GROOVE.inset, 1)
    .translate([0, thickness - GROOVE.depth, 0])
    .subtract(inset(GROOVE.inset + GROOVE.width, 2));
  return {
    name: 'familyBoard',
    solid: plank(width, width, thickness, corner, ease).subtract(groove),
    paint: ({ point }) => (Math.abs(point.y - thickness + GROOVE.depth) < 1e-4 ? IN_GROOVE : BARE),
  };
}

function traySolid(): Manifold {
  const { length, width, wall, depth, floor, corner } = TRAY;
  const hollow = plank(length, width, 1, corner, 0.002).translate([0, floor - 0.01, 0]);
  return plank(length + 2 * wall, width + 2 * wall, floor + depth, corner + wall, 0.02).subtract(hollow);
}

export function tray(): Part {
  return { name: 'tray', solid: traySolid() };
}

export function felt(): Part {
  const { length, width, floor } = TRAY;
  const shade = occlusionBy(traySolid());
  const sheet = Solid.cube([length - 0.01, 0.001, width - 0.01], true).translate([0, floor - 0.0005, 0]);
  return {
    name: 'felt',
    solid: sheet.refineToLength(SHADE_STEP),
    paint: (corner) => shade(corner).clone().multiply(FELT),
  };
}
