import { Box2, type Camera, Vector2, type Vector3 } from 'three';
import type { Spot } from './anchors.ts';
import type { Size } from './freeArea.ts';

/** Where a point lies on screen, in CSS pixels. */
export function project(point: Vector3, camera: Camera, { width, height }: Size): Vector2 {
  const { x, y } = point.clone().project(camera);
  return new Vector2(((1 + x) * width) / 2, ((1 - y) * height) / 2);
}

/** The rectangle on screen round some points. */
export function spotAround(points: readonly Vector3[], camera: Camera, size: Size): Spot {
  const box = new Box2().setFromPoints(points.map((point) => project(point, camera, size)));
  const { x, y } = box.getCenter(new Vector2());
  return { x, y, width: box.max.x - box.min.x, height: box.max.y - box.min.y };
}

/** A rectangle round each centre, at most `widest` a side, and as large as it can be without overlapping another. */
export function cellsAround(centres: readonly Vector2[], widest: number): Spot[] {
  const cells = centres.map(({ x, y }) => ({ x, y, width: widest, height: widest }));
  const pairs = cells
    .flatMap((one, index) =>
      cells
        .slice(index + 1)
        .map((other) => ({ one, other, across: Math.abs(one.x - other.x), down: Math.abs(one.y - other.y) })),
    )
    .sort((first, second) => Math.hypot(first.across, first.down) - Math.hypot(second.across, second.down));
  for (const { one, other, across, down } of pairs) {
    const keptWidth = (2 * across) / (one.width + other.width);
    const keptHeight = (2 * down) / (one.height + other.height);
    if (keptWidth < 1 && keptHeight < 1) {
      const [side, room] = keptWidth > keptHeight ? (['width', across] as const) : (['height', down] as const);
      one[side] = Math.min(one[side], room);
      other[side] = Math.min(other[side], room);
    }
  }
  return cells;
}
