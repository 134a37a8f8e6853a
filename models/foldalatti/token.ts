import type { Manifold, Vec2 } from 'manifold-3d';
import { Color } from 'three';
import { TOKEN } from '../../src/scene/foldalatti/dimensions.ts';
import { LACQUERS } from '../../src/scene/foldalatti/finishes.ts';
import type { Part } from '../glb.ts';
import { arc, Solid, turned } from '../shapes.ts';

const HALF = TOKEN.thickness / 2;
const EASE = 0.009;
/** The painted field is sunk within a rim of bare wood, and the tulip stands in it. */
const FIELD = { radius: TOKEN.radius * 0.8, depth: 0.005 } as const;
const BARE_WOOD = new Color('#ecd0a0');

/** The middle, the two radii and the lean of each petal and leaf on the right, in radii of the field. */
const TULIP = [
  [0, -0.36, 0.15, 0.42, 0],
  [0.25, -0.24, 0.12, 0.38, -24],
  [0, 0.42, 0.045, 0.4, 0],
  [0.3, 0.46, 0.09, 0.34, -52],
] as const;

function tulip(): Manifold {
  const half = Solid.union(
    TULIP.map(([x, z, across, along, lean]) =>
      Solid.cylinder(TOKEN.thickness - FIELD.depth * 1.6, 1, 1, 12, true)
        .rotate([90, 0, 0])
        .scale([across * FIELD.radius, 1, along * FIELD.radius])
        .rotate([0, lean, 0])
        .translate([x * FIELD.radius, 0, z * FIELD.radius]),
    ),
  );
  return half.add(half.mirror([1, 0, 0]));
}

/** The counter that says whose turn it is: red on its upper face and black on the other. */
export function token(): Part {
  const floor = HALF - FIELD.depth;
  const upper: Vec2[] = [
    ...arc([TOKEN.radius - EASE, HALF - EASE], EASE, 0, 90, 1),
    [FIELD.radius + FIELD.depth / 2, HALF],
    [FIELD.radius, floor],
    [0, floor],
  ];
  const disc = turned([...upper.map(([out, up]): Vec2 => [out, -up]).reverse(), ...upper], 24);
  return {
    name: 'token',
    mirrors: ['x'],
    solid: disc.add(tulip()),
    paint: ({ faceCentre: { y } }) =>
      Math.abs(Math.abs(y) - floor) < 1e-5 ? new Color(y > 0 ? LACQUERS.red : LACQUERS.black) : BARE_WOOD,
  };
}
