import type { Vec2 } from 'manifold-3d';
import { Color } from 'three';
import { PEG, ROD } from '../../src/scene/foldalatti/dimensions.ts';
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

/** An end is slightly domed, so that the lacquer catches the light. */
function onEnd(out: number): Vec2 {
  return [out, END - PEG.dome * (out / (PEG.radius - PEG.ease)) ** 2];
}

function cutOf({ from, to }: Mark): Vec2[] {
  const bottom: Vec2 = [from, onEnd(to)[1] - (to - from) / 4];
  return from > 0 ? [onEnd(to), bottom, onEnd(from), onEnd(0)] : [onEnd(to), bottom];
}

function peg(name: string, lacquer: string, mark: Mark | null): Part {
  const edge = arc([PEG.radius - PEG.ease, END - PEG.dome - PEG.ease], PEG.ease, 0, 90, 2);
  const half = [...edge, ...(mark ? cutOf(mark) : [onEnd(0)])];
  return {
    name,
    solid: turned([...half.map(([out, up]): Vec2 => [out, -up]).reverse(), ...half], 18),
    paint: ({ faceCentre }) => {
      const out = Math.hypot(faceCentre.x, faceCentre.z);
      return mark && out > mark.from * 0.95 && out < mark.to ? BARE_WOOD : new Color(lacquer);
    },
  };
}

/** Red has a ring and black a dot. A peg of unknown colour has neither. */
export function pegs(): Part[] {
  return [
    peg('red', '#c41e16', { from: 0.033, to: 0.042 }),
    peg('black', '#1f1c1b', { from: 0, to: 0.019 }),
    peg('unknown', '#8d8377', null),
  ];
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
    solid: turned(profile, 14),
    paint: ({ faceCentre: { y } }) => (grooves.some((height) => Math.abs(y - height) < 0.007) ? SCORCHED : UNPAINTED),
  };
}
