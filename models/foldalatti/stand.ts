import type { Manifold, Vec2, Vec3 } from 'manifold-3d';
import { BLOCK, BLOCK_TOP, RAMP, STAND, TRAY } from '../../src/scene/foldalatti/dimensions.ts';
import type { Part } from '../glb.ts';
import { occlusionBy } from '../occlusion.ts';
import { eased, easedBox, Solid } from '../shapes.ts';

const EASE = 0.014;
/** The shade is baked at the vertices, so the faces are divided where it changes. */
const CUTS = {
  x: [0, 0.2, 0.34, 1],
  y: [-1, 0.18, 0.36, 1],
  z: [-1, -0.2, 0.1, 0.32, 0.56, 0.74, 2],
};

function cheek(side: number): Manifold {
  const outline = [
    [EASE, STAND.back + EASE],
    [STAND.height - EASE, STAND.back + EASE * 2],
    [STAND.height - EASE, STAND.shoulder],
    [EASE, STAND.foot],
  ] as const;
  const faces = [STAND.inner + EASE, STAND.outer - EASE];
  return eased(
    faces.flatMap((x) => outline.map(([y, z]): Vec3 => [x * side, y, z])),
    EASE,
  );
}

function ramp(): Manifold {
  const outline = [
    [0, RAMP.back],
    [RAMP.top, RAMP.back],
    [TRAY.floor, RAMP.front],
    [0, RAMP.front],
  ] as const;
  const reach = STAND.inner + EASE * 2;
  return Solid.hull([-reach, reach].flatMap((x) => outline.map(([y, z]): Vec3 => [x, y, z])));
}

/** A slab with rounded corners and an eased top edge, as a router leaves it. */
function slab(margin: number, bottom: number, top: number, flare: number): Manifold {
  const corner = 0.05;
  const layer = (y: number, radius: number): Manifold[] =>
    [-1, 1].flatMap((side) =>
      [TRAY.back + corner, TRAY.front - corner].map((z) =>
        Solid.cylinder(0.0001, radius, radius, 16)
          .rotate([-90, 0, 0])
          .translate([side * (TRAY.halfWidth - corner), y, z]),
      ),
    );
  const radius = corner + margin;
  const shoulder = [...layer(top - flare, radius), ...layer(top - flare * 0.3, radius - flare * 0.3)];
  return Solid.hull([...layer(bottom, radius), ...(flare > 0 ? shoulder : []), ...layer(top, radius - flare)]);
}

function tray(): Manifold {
  const hollow = slab(0, TRAY.floor, TRAY.rim + 1, 0);
  const gate = Solid.cube([STAND.inner * 2 + EASE, 1, 0.4]).translate([
    -STAND.inner - EASE / 2,
    TRAY.floor,
    TRAY.back - 0.3,
  ]);
  return slab(TRAY.wall, 0, TRAY.rim, EASE).subtract(hollow).subtract(gate);
}

function spans(cuts: readonly number[]): Vec2[] {
  return cuts.slice(1).map((to, index) => [cuts[index] ?? to, to]);
}

/** The right half, cut into cells and glued again. The modeller keeps the seams between pieces of different origin. */
function divided(solid: Manifold): Manifold {
  const cells = spans(CUTS.x).flatMap((xs) =>
    spans(CUTS.y).flatMap((ys) =>
      spans(CUTS.z).map((zs) => Solid.hull(xs.flatMap((x) => ys.flatMap((y) => zs.map((z): Vec3 => [x, y, z]))))),
    ),
  );
  return Solid.union(cells.map((cell) => solid.intersect(cell).asOriginal()));
}

/** The cheeks, ramp and tray as one piece, shaded as if the block stood on it. */
export function stand(): Part {
  const solid = Solid.union([cheek(-1), cheek(1), ramp(), tray()]);
  const half = BLOCK.width / 2;
  const block = easedBox([-half, STAND.height + 0.06, -half], [half, BLOCK_TOP, half], BLOCK.ease, 4);
  return {
    name: 'stand',
    mirrors: ['x'],
    solid: divided(solid),
    paint: occlusionBy(solid.add(block)),
  };
}
