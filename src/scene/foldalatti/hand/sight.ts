import { Vector2, Vector3 } from 'three';
import type { Hole } from '../../../rules/foldalatti/holes.ts';
import type { Pointer } from '../../table/pointer.ts';
import type { BlockBody } from '../blockBody.ts';
import { BLOCK } from '../dimensions.ts';

/** How the set lies on screen. */
export interface Sight {
  /** In CSS pixels. */
  project(point: Vector3): Vector2;
  /** Whether a point is in the picture. */
  shows(point: Vector3): boolean;
}

/** A hole draws what comes within so many pitches of its mouth. */
const CATCH = 0.85;
const UP = new Vector3(0, 1, 0);

/** The pixels that a length takes up, seen side on at a point. */
export function pixelsOf(length: number, point: Vector3, { ray }: Pointer, sight: Sight): number {
  const across = new Vector3().crossVectors(ray.direction, UP).setLength(length);
  return sight.project(point).distanceTo(sight.project(across.add(point)));
}

export function pixelsFromLine(at: Vector2, from: Vector2, to: Vector2): number {
  const line = to.clone().sub(from);
  const share = Math.min(1, Math.max(0, at.clone().sub(from).dot(line) / (line.lengthSq() || 1)));
  return at.distanceTo(new Vector2().lerpVectors(from, to, share));
}

/** The hole that a pointer is over, or nearly. In the cutaway the whole of an open bore counts. */
export function holeUnder(pointer: Pointer, block: BlockBody, sight: Sight): Hole | null {
  const gaps = block.holes.flatMap((hole) => {
    const { position, rotation } = block.fromMouth(hole, 0, pointer.ray.origin);
    const facesAway = UP.clone().applyQuaternion(rotation).dot(pointer.ray.direction) > -0.05;
    const end = block.fromMouth(hole, block.open * BLOCK.height, pointer.ray.origin).position;
    const gap = pixelsFromLine(pointer.at, sight.project(position), sight.project(end));
    const caught = gap < pixelsOf(BLOCK.pitch * CATCH, position, pointer, sight);
    return caught && (block.open > 0 || !facesAway) ? [{ hole, gap }] : [];
  });
  return gaps.sort((one, other) => one.gap - other.gap)[0]?.hole ?? null;
}
