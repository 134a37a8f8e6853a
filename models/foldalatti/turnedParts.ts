import type { Vec2 } from 'manifold-3d';
import { Color } from 'three';
import type { SeenPeg } from '../../src/rules/foldalatti/view.ts';
import { PEG, ROD } from '../../src/scene/foldalatti/dimensions.ts';
import { LACQUERS } from '../../src/scene/foldalatti/finishes.ts';
import type { Part } from '../glb.ts';
import { arc, turned } from '../shapes.ts';

const END = PEG.length / 2;
const BARE_WOOD = new Color('#ecd2a4');
const SCORCHED = new Color('#8a5c3c');
const UNPAINTED = new Color('#ffffff');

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

/** Its tip is at the origin. The handle, with two rings turned into it, is too thick to enter a bore. */
export function rod(): Part {
  const { radius, shaft, length, handle } = ROD;
  const grooves = [shaft + 0.06, shaft + 0.1];
  const groove = (height: number): Vec2[] => [
    [handle, height - 0.007],
    [handle - 0.009, height],
    [handle, height + 0.007],
  ];
  const profile: Vec2[] = [
    [0, 0],
    ...arc([radius - 0.012, 0.012], 0.012, -90, 0, 1),
    [radius, shaft],
    ...arc([handle - 0.012, shaft + 0.012], 0.012, -90, 0, 1),
    ...grooves.flatMap(groove),
    ...arc([handle - 0.025, length - 0.025], 0.025, 0, 90, 2),
    [0, length],
  ];
  return {
    name: 'rod',
    mirrors: ['x', 'z'],
    solid: turned(profile, 16),
    paint: ({ faceCentre: { y } }) => (grooves.some((height) => Math.abs(y - height) < 0.007) ? SCORCHED : UNPAINTED),
  };
}
