import type { Manifold, Vec2, Vec3 } from 'manifold-3d';
import { Color } from 'three';
import { BLOCK, BLOCK_TOP, floorAt, LEG, RAMP, STAND, TRAY } from '../../src/scene/foldalatti/dimensions.ts';
import type { Part } from '../glb.ts';
import { occlusionBy } from '../occlusion.ts';
import { eased, easedBox, Solid, turned } from '../shapes.ts';

const EASE = 0.008;
const OUTSIDE = TRAY.halfWidth + TRAY.wall;
const END = TRAY.front + TRAY.wall;

/** The shade is baked at the vertices, so the floor is divided where it changes. */
const CUTS = { x: [0, 0.22, 0.36, 1], z: [-1, -0.1, 0.16, RAMP.front, 0.62, 2] };

/** Pale wood throws much light back into its own corners. */
const BOUNCED = { colour: new Color(1, 0.94, 0.84), share: 0.14 } as const;

/** A tapered leg, for the stand and the steps. */
export function leg(x: number, z: number, bottom: number, top: number): Manifold {
  const profile: Vec2[] = [
    [0, bottom],
    [LEG.radius * 0.8, bottom],
    [LEG.radius, top],
    [0, top],
  ];
  return turned(profile, 12).translate([x, 0, z]);
}

/** A board that follows the floor between two depths, from its underside up to a height above it. */
function alongFloor(across: Vec2, along: Vec2, height: number, ease: number): Manifold {
  const corners = across.flatMap((x) =>
    along.flatMap((z) => [ease - TRAY.floor, height - ease].map((y): Vec3 => [x, floorAt(z) + y, z])),
  );
  return ease > 0 ? eased(corners, ease, 4) : Solid.hull(corners);
}

function spans(cuts: readonly number[]): Vec2[] {
  return cuts.slice(1).map((to, index) => [cuts[index] ?? to, to]);
}

/** Cut into cells and glued again. The modeller keeps the seams between pieces of different origin. */
function divided(solid: Manifold): Manifold {
  const cells = spans(CUTS.x).flatMap((xs) =>
    spans(CUTS.z).map((zs) => Solid.hull(xs.flatMap((x) => [-1, 1].flatMap((y) => zs.map((z): Vec3 => [x, y, z]))))),
  );
  return Solid.union(cells.map((cell) => solid.intersect(cell).asOriginal()));
}

/** The right half: a runner on two legs, and between the legs a thin chute that ends in the tray. */
function half(): Manifold {
  const lengths = spans([RAMP.back + EASE, RAMP.front, END - EASE]);
  const rim = TRAY.rim - TRAY.floor;
  const floor = lengths.map((along) => alongFloor([0, OUTSIDE - EASE], along, 0, 0));
  const underRunner = STAND.height - STAND.runner;
  return Solid.union([
    divided(Solid.union(floor)),
    ...lengths.map((along) => alongFloor([TRAY.halfWidth + EASE, OUTSIDE - EASE], along, rim, EASE)),
    alongFloor([-EASE, OUTSIDE - EASE], [TRAY.front + EASE, END - EASE], rim, EASE),
    easedBox([2 * LEG.x - STAND.outer, underRunner, STAND.back], [STAND.outer, STAND.height, STAND.front], EASE, 4),
    ...[-LEG.z, LEG.z].map((z) => leg(LEG.x, z, 0, underRunner + EASE)),
  ]);
}

/** Shaded as if the block stood on it. */
export function stand(): Part {
  const solid = half();
  const reach = BLOCK.width / 2;
  const block = easedBox([-reach, STAND.height + 0.06, -reach], [reach, BLOCK_TOP, reach], BLOCK.ease, 4);
  const shade = occlusionBy(Solid.union([solid, solid.mirror([1, 0, 0]), block]));
  return {
    name: 'stand',
    mirrors: ['x'],
    solid,
    paint: (corner) => shade(corner).clone().lerp(BOUNCED.colour, BOUNCED.share),
  };
}
