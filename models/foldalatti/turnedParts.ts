import type { Vec2 } from 'manifold-3d';
import { Color } from 'three';
import { PEG, ROD } from '../../src/scene/foldalatti/dimensions.ts';
import type { Part } from '../glb.ts';
import { arc, turned } from '../shapes.ts';

const END = PEG.length / 2;
const BARE_WOOD = new Color('#ecd2a4');

/** A cut in both ends of a peg, through the lacquer, between two radii. */
interface Mark {
  readonly from: number;
  readonly to: number;
}

function peg(name: string, lacquer: string, mark: Mark | null): Part {
  const edge = arc([PEG.radius - PEG.ease, END - PEG.ease], PEG.ease, 0, 90, 2);
  const cut = ({ from, to }: Mark): Vec2[] => [
    [to, END],
    [from, END - (to - from) / 4],
    ...(from > 0 ? [[from, END] satisfies Vec2, [0, END] satisfies Vec2] : []),
  ];
  const half: Vec2[] = [...edge, ...(mark ? cut(mark) : [[0, END] satisfies Vec2])];
  return {
    name,
    solid: turned([...half.map(([out, up]): Vec2 => [out, -up]).reverse(), ...half], 20),
    paint: ({ faceCentre }) => {
      const out = Math.hypot(faceCentre.x, faceCentre.z);
      return mark && out > mark.from * 0.95 && out < mark.to ? BARE_WOOD : new Color(lacquer);
    },
  };
}

/** Red has a ring and black a dot. A peg of unknown colour has neither. */
export function pegs(): Part[] {
  return [
    peg('red', '#c9231a', { from: 0.033, to: 0.042 }),
    peg('black', '#25211f', { from: 0, to: 0.019 }),
    peg('unknown', '#8d8377', null),
  ];
}

/** Its tip is at the origin, and its knob up. */
export function rod(): Part {
  const { radius, shaft, length, knob } = ROD;
  const profile: Vec2[] = [
    [0, 0],
    ...arc([radius - 0.015, 0.015], 0.015, -90, 0, 2),
    [radius, shaft],
    ...arc([knob - 0.02, shaft + 0.02], 0.02, -90, 90, 4),
    [radius * 0.8, shaft + 0.06],
    [radius * 0.72, shaft + 0.09],
    ...arc([0, length - knob], knob, -45, 75, 6),
    [0, length],
  ];
  return { name: 'rod', solid: turned(profile, 16) };
}
