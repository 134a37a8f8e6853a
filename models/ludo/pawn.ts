import type { Manifold, Vec2 } from 'manifold-3d';
import { Color, MathUtils } from 'three';
import { SEATS, type Seat } from '../../src/rules/ludo/board.ts';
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

function body(sides: number): Manifold {
  const profile: Vec2[] = [
    [0, 0],
    [footRadius - 0.004, 0],
    ...arc([footRadius - 0.02, 0.02], 0.02, 0, 70, 2),
    [0.06, 0.07],
    [0.046, 0.11],
    [0.034, NECK - 0.022],
    [0.053, NECK - 0.016],
    [0.053, NECK - 0.006],
    ...arc([0, HEAD], headRadius, -64, CROWN, 5),
    [0, height],
  ];
  return turned(profile, sides);
}

/** It lies upright for someone at the table's near side. */
function mark(colour: Seat): Manifold {
  const outline = MARKS[colour].map(([x, y]): Vec2 => [x * markRadius, y * markRadius]);
  return Solid.extrude([outline], 2 * INLAY)
    .rotate([90, 0, 0])
    .translate([0, height + INLAY, 0]);
}

function pawn(colour: Seat, name: string, sides: number): Part {
  const { main, dark, mark: markPaint } = PAINTS[colour];
  return {
    name,
    solid: body(sides).add(mark(colour)),
    paint: ({ point, faceCentre }) => {
      if (faceCentre.y > height + INLAY / 8) {
        return new Color(markPaint);
      }
      // The head shades the neck, and the board the foot: that also sets a pawn off against a square of its colour.
      const underHead = 0.8 * (1 - MathUtils.smoothstep(Math.abs(point.y - NECK + 0.012), 0, 0.06));
      const nearBoard = 1 - MathUtils.smoothstep(point.y, 0.02, 0.05);
      return new Color(main).lerp(new Color(dark), Math.max(underHead, nearBoard));
    },
  };
}

/** Each colour also has a rough pawn, for frames of few pixels. */
export function pawns(): Part[] {
  return SEATS.flatMap((colour) => [pawn(colour, colour, 28), pawn(colour, `${colour}Rough`, 10)]);
}
