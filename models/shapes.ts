import loadManifold, { type Manifold, type Vec2, type Vec3 } from 'manifold-3d';

const kernel = await loadManifold();
kernel.setup();

/** The solid modeller. Models use the scene's axes and unit: y is up, and 1 is 10 cm. */
export const Solid: typeof Manifold = kernel.Manifold;

/** A piece from the lathe, about the y axis. The profile is [radius, height], from the bottom up. */
export function turned(profile: readonly Vec2[], sides: number): Manifold {
  return Solid.revolve([[...profile]], sides).rotate([-90, 0, 0]);
}

/** Points of a profile along a circle, between two angles in degrees; 0 points outwards and 90 up. */
export function arc([x, y]: Vec2, radius: number, from: number, to: number, steps: number): Vec2[] {
  return Array.from({ length: steps + 1 }, (_, step): Vec2 => {
    const angle = ((from + ((to - from) * step) / steps) * Math.PI) / 180;
    return [x + radius * Math.cos(angle), y + radius * Math.sin(angle)];
  });
}

/** The convex solid that reaches `radius` beyond these corners, so that all its edges are eased. */
export function eased(corners: readonly Vec3[], radius: number, sides = 8): Manifold {
  return Solid.hull(corners.map((corner) => Solid.sphere(radius, sides).translate(corner)));
}

/** A box between two opposite corners, with eased edges. */
export function easedBox(least: Vec3, most: Vec3, radius: number, sides = 8): Manifold {
  const ends = (axis: 0 | 1 | 2): number[] => [least[axis] + radius, most[axis] - radius];
  const corners = ends(0).flatMap((x) => ends(1).flatMap((y) => ends(2).map((z): Vec3 => [x, y, z])));
  return eased(corners, radius, sides);
}
