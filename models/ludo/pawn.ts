import type { Manifold, Vec2 } from 'manifold-3d';
import { Color, MathUtils } from 'three';
import type { Seat } from '../../src/rules/ludo/board.ts';
import { MARKS, PAINTS } from '../../src/scene/ludo/colours.ts';
import { PAWN } from '../../src/scene/ludo/dimensions.ts';
import type { Part } from '../glb.ts';
import { arc, Solid, turned } from '../shapes.ts';

const { height, footRadius, headRadius, markRadius } = PAWN;
/** The ball is cut off flat at this many degrees above its equator, to carry the mark. */
const CROWN = 42;
const HEAD = height - headRadius * Math.sin(MathUtils.degToRad(CROWN));
const NECK = HEAD - headRadius * 0.9;
const INLAY = 0.002;

function body(): Manifold {
  const profile: Vec2[] = [
    [0, 0],
    [footRadius - 0.004, 0],
    ...arc([footRadius - 0.02, 0.02], 0.02, 0, 70, 2),
    [0.054, 0.07],
    [0.039, 0.115],
    [0.029, NECK - 0.022],
    [0.046, NECK - 0.016],
    [0.046, NECK - 0.006],
    ...arc([0, HEAD], headRadius, -64, CROWN, 5),
    [0, height],
  ];
  return turned(profile, 18);
}

/** It lies upright for someone at the table's near side. */
function mark(colour: Seat): Manifold {
  const outline = MARKS[colour].map(([x, y]): Vec2 => [x * markRadius, y * markRadius]);
  return Solid.extrude([outline], 2 * INLAY)
    .rotate([90, 0, 0])
    .translate([0, height + INLAY, 0]);
}

export function pawn(colour: Seat): Part {
  const { main, mark: markPaint } = PAINTS[colour];
  return {
    name: colour,
    solid: body().add(mark(colour)),
    paint: ({ point, faceCentre }) => {
      if (faceCentre.y > height + INLAY / 8) {
        return new Color(markPaint);
      }
      // The head shades the neck, and the board the foot.
      const shade = 0.45 * (1 - MathUtils.smoothstep(Math.abs(point.y - NECK + 0.012), 0, 0.05));
      return new Color(main).multiplyScalar(point.y === 0 ? 0.5 : 1 - shade);
    },
  };
}
