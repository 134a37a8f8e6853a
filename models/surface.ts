import type { Manifold } from 'manifold-3d';
import { Triangle, Vector3 } from 'three';

/** One corner of one triangle. */
export interface Corner {
  readonly point: Vector3;
  readonly normal: Vector3;
  /** The middle of its triangle: paint that goes by this has crisp borders. */
  readonly faceCentre: Vector3;
}

interface Facet {
  readonly normal: Vector3;
  area: number;
}

export type Axis = 'x' | 'y' | 'z';

/** Faces that meet at more than this angle keep a sharp edge. */
const CREASE = Math.cos((50 * Math.PI) / 180);

function isOnMirror(point: Vector3, axis: Axis): boolean {
  return Math.abs(point[axis]) < 1e-6;
}

/**
 * A solid's triangles on the positive side of some mirrors, three corners each.
 * Normals are weighted by whole facets, so flat faces stay flat.
 */
export function cornersOf(whole: Manifold, mirrors: readonly Axis[]): Corner[] {
  const solid = mirrors.reduce(
    (kept, axis) => kept.trimByPlane(Object.assign(new Vector3(), { [axis]: 1 }).toArray(), 0),
    whole,
  );
  const { triVerts, vertProperties, numProp, numTri } = solid.getMesh();
  const pointAt = (vertex: number): Vector3 => new Vector3().fromArray(vertProperties, vertex * numProp);
  const facets = new Map<string, Facet>();
  const facetsAt = new Map<number, Set<Facet>>();

  const triangles = Array.from({ length: numTri }, (_, face) => [...triVerts.subarray(face * 3, face * 3 + 3)]);
  const isCut = (vertices: number[]): boolean =>
    mirrors.some((axis) => vertices.every((vertex) => isOnMirror(pointAt(vertex), axis)));
  const faces = triangles
    .filter((vertices) => !isCut(vertices))
    .map((vertices) => {
      const triangle = new Triangle(...vertices.map(pointAt));
      const normal = triangle.getNormal(new Vector3());
      const plane = [...normal, normal.dot(triangle.a)].map((value) => Math.round(value * 500)).join();
      const facet = facets.get(plane) ?? { normal, area: 0 };
      facets.set(plane, facet);
      facet.area += triangle.getArea();
      for (const vertex of vertices) {
        facetsAt.set(vertex, (facetsAt.get(vertex) ?? new Set<Facet>()).add(facet));
      }
      return { vertices, facet, faceCentre: triangle.getMidpoint(new Vector3()) };
    });

  return faces.flatMap(({ vertices, facet, faceCentre }) =>
    vertices.map((vertex) => {
      const normal = new Vector3();
      for (const other of facetsAt.get(vertex) ?? []) {
        if (other.normal.dot(facet.normal) > CREASE) {
          normal.addScaledVector(other.normal, other.area);
        }
      }
      const point = pointAt(vertex);
      for (const axis of mirrors.filter((mirror) => isOnMirror(point, mirror))) {
        normal[axis] = 0;
      }
      return { point, normal: normal.normalize(), faceCentre };
    }),
  );
}
