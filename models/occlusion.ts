import type { Manifold } from 'manifold-3d';
import { Color, Vector3 } from 'three';
import type { Paint } from './glb.ts';
import type { Corner } from './surface.ts';

const RAYS = 128;
const REACH = 1.2;
const CLEARANCE = 0.004;
const GOLDEN_ANGLE = Math.PI * (3 - Math.sqrt(5));

const DIRECTIONS = Array.from({ length: RAYS }, (_, ray) =>
  new Vector3().setFromSphericalCoords(1, Math.acos(1 - (2 * ray + 1) / RAYS), ray * GOLDEN_ANGLE),
);

/** Light that has bounced between wooden faces is warm. */
const DEEPEST = new Color(0.1, 0.065, 0.04);
const OPEN = new Color(1, 1, 1);

function openness(surroundings: Manifold, { point, normal, faceCentre }: Corner): number {
  // A corner in a crease lies on the neighbouring face too, where no ray could leave.
  const inwards = faceCentre.clone().sub(point).setLength(CLEARANCE);
  const origin = point.clone().addScaledVector(normal, CLEARANCE).add(inwards);
  let open = 0;
  let all = 0;
  for (const direction of DIRECTIONS) {
    // Most light comes from above, and the cloth gives some back.
    const weight = direction.dot(normal) * (1 + 0.6 * direction.y);
    if (weight > 0) {
      const end = origin.clone().addScaledVector(direction, REACH);
      all += weight;
      open += surroundings.rayCast(origin.toArray(), end.toArray()).length === 0 ? weight : 0;
    }
  }
  return all === 0 ? 1 : open / all;
}

/** Paint that darkens each corner by how much of its light the surroundings take away. */
export function occlusionBy(surroundings: Manifold): Paint {
  const known = new Map<string, Color>();
  return (corner) => {
    const key = [...corner.point, ...corner.normal].join();
    const shade = known.get(key) ?? DEEPEST.clone().lerp(OPEN, openness(surroundings, corner));
    known.set(key, shade);
    return shade;
  };
}
