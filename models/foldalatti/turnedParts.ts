import type { Manifold, Vec2 } from 'manifold-3d';
import { Color } from 'three';
import { COLOURS } from '../../src/rules/foldalatti/bores.ts';
import type { SeenPeg } from '../../src/rules/foldalatti/view.ts';
import { PEG, ROD } from '../../src/scene/foldalatti/dimensions.ts';
import { LACQUERS } from '../../src/scene/foldalatti/finishes.ts';
import type { Part } from '../glb.ts';
import { arc, Solid, turned } from '../shapes.ts';

const END = PEG.length / 2;
const BARE_WOOD = new Color('#ecd2a4');

/** A cut in both ends of a peg, through the lacquer, between two radii. */
interface Mark {
  readonly from: number;
  readonly to: number;
}

interface Kind {
  readonly lacquer: string;
  readonly mark: Mark | null;
}

/** Red has a ring and black a dot. A peg of unknown colour has neither. */
const KINDS: Readonly<Record<SeenPeg, Kind>> = {
  red: { lacquer: LACQUERS.red, mark: { from: 0.033, to: 0.042 } },
  black: { lacquer: LACQUERS.black, mark: { from: 0, to: 0.019 } },
  unknown: { lacquer: '#8d8377', mark: null },
};

/** An end is slightly domed, so that the lacquer catches the light. */
function onEnd(out: number): Vec2 {
  return [out, END - PEG.dome * (out / (PEG.radius - PEG.ease)) ** 2];
}

function cutOf({ from, to }: Mark): Vec2[] {
  const bottom: Vec2 = [from, onEnd(to)[1] - (to - from) / 4];
  return from > 0 ? [onEnd(to), bottom, onEnd(0)] : [onEnd(to), bottom];
}

function peg(name: string, { lacquer, mark }: Kind, sides: number, easeSteps: number): Part {
  const edge = arc([PEG.radius - PEG.ease, END - PEG.dome - PEG.ease], PEG.ease, 0, 90, easeSteps);
  const half = [...edge, ...(mark ? cutOf(mark) : [onEnd(0)])];
  return {
    name,
    mirrors: ['x', 'y', 'z'],
    solid: turned([...half.map(([out, up]): Vec2 => [out, -up]).reverse(), ...half], sides),
    paint: ({ faceCentre }) => {
      const out = Math.hypot(faceCentre.x, faceCentre.z);
      return mark && out > mark.from * 0.9 && out < mark.to ? BARE_WOOD : new Color(lacquer);
    },
  };
}

/** Each kind of peg, and a rough copy with a quarter of the triangles for frames of few pixels. */
export function pegs(): Part[] {
  return Object.entries(KINDS).flatMap(([name, kind]) => [peg(name, kind, 24, 2), peg(`${name}Rough`, kind, 8, 1)]);
}

/** The mark of each colour again, to lie on the front of a peg. */
export function sideMarks(): Part[] {
  const disc = (radius: number): Manifold => Solid.cylinder(1, radius, radius, 16);
  const skin = Solid.cylinder(1, PEG.radius + 0.0015, PEG.radius + 0.0015, 24, true).rotate([90, 0, 0]);
  return COLOURS.map((colour) => {
    const { from = 0, to = 0 } = KINDS[colour].mark ?? {};
    const outline = from > 0 ? disc(to).subtract(disc(from)) : disc(to);
    const solid = outline.intersect(skin).trimByPlane([0, 0, 1], PEG.radius * 0.75);
    return { name: `${colour}SideMark`, mirrors: ['x', 'y'], solid, paint: () => BARE_WOOD };
  });
}

/** A plain dowel with eased ends. Its tip is at the origin. */
export function rod(): Part {
  const { radius, length } = ROD;
  const ease = 0.014;
  const profile: Vec2[] = [
    [0, 0],
    ...arc([radius - ease, ease], ease, -90, 0, 2),
    ...arc([radius - ease, length - ease], ease, 0, 90, 2),
    [0, length],
  ];
  return { name: 'rod', mirrors: ['x', 'z'], solid: turned(profile, 20) };
}
