import type { Manifold } from 'manifold-3d';
import { Color, Matrix4, Quaternion } from 'three';
import { FACES } from '../../src/rules/ludo/notation.ts';
import { faceNormal, UP } from '../../src/scene/ludo/dieFaces.ts';
import { DIE } from '../../src/scene/ludo/dimensions.ts';
import { pipsOf } from '../../src/scene/ludo/pips.ts';
import type { Part } from '../glb.ts';
import { easedBox, Solid, turned } from '../shapes.ts';
import type { Corner } from '../surface.ts';

const HALF = DIE.size / 2;
const IVORY = new Color('#fdf3dc');
const PIP = new Color('#1d140e');

function drills(value: number): Manifold[] {
  const radius = value === 1 ? DIE.pipRadius * 1.45 : DIE.pipRadius;
  const drill = turned(
    [
      [0, HALF - DIE.pipDepth],
      [radius, HALF - DIE.pipDepth * 0.7],
      [radius, DIE.size],
      [0, DIE.size],
    ],
    16,
  );
  const toFace = new Matrix4().makeRotationFromQuaternion(new Quaternion().setFromUnitVectors(UP, faceNormal(value)));
  return pipsOf(value).map(([x, z]) =>
    drill.translate([x * DIE.pipSpacing, 0, z * DIE.pipSpacing]).transform(toFace.toArray()),
  );
}

/** A pip lies under a face's plane, and clear of the rounded edges. */
function paint({ faceCentre }: Corner): Color {
  const [, second = 0, most = 0] = [...faceCentre].map(Math.abs).sort((one, other) => one - other);
  return most < HALF - 0.001 && second < HALF - DIE.rounding ? PIP : IVORY;
}

export function die(): Part {
  const blank = easedBox([-HALF, -HALF, -HALF], [HALF, HALF, HALF], DIE.rounding, 16);
  return { name: 'die', solid: blank.subtract(Solid.union(FACES.flatMap(drills))), paint };
}
