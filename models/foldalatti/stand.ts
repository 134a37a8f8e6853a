import type { Manifold, Vec3 } from 'manifold-3d';
import { BLOCK, BLOCK_TOP, RAMP, STAND, TRAY } from '../../src/scene/foldalatti/dimensions.ts';
import type { Part } from '../glb.ts';
import { occlusionBy } from '../occlusion.ts';
import { eased, easedBox, Solid } from '../shapes.ts';

const EASE = 0.018;
/** The longest edge of a triangle, which is the grain of the baked shade. */
const SHADE_STEP = 0.22;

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
        Solid.cylinder(0.0001, radius, radius, 12)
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

/** The cheeks, ramp and tray as one piece, shaded as if the block stood on it. */
export function stand(): Part {
  const solid = Solid.union([cheek(-1), cheek(1), ramp(), tray()]);
  const half = BLOCK.width / 2;
  const block = easedBox([-half, STAND.height + 0.06, -half], [half, BLOCK_TOP, half], BLOCK.ease, 4);
  return {
    name: 'stand',
    solid: solid.asOriginal().simplify(0.0002).refineToLength(SHADE_STEP),
    paint: occlusionBy(solid.add(block)),
  };
}
