import { type BufferGeometry, Float32BufferAttribute, Mesh, type Object3D } from 'three';
import { GLTFLoader } from 'three/addons/loaders/GLTFLoader.js';
import { mergeGeometries } from 'three/addons/utils/BufferGeometryUtils.js';
import { once } from './useLoaded.ts';

/** A model file's geometries, by the names of its parts. They are kept for as long as the page lives. */
export type Model = (part: string) => BufferGeometry;

/** The file holds whole numbers and a scale. The grain needs true lengths. */
function inTrueLengths({ geometry: stored, matrixWorld }: Mesh): BufferGeometry {
  const geometry = stored.clone();
  for (const [name, attribute] of Object.entries(stored.attributes)) {
    const values = Array.from({ length: attribute.count * 3 }, (_, index) =>
      attribute.getComponent(Math.floor(index / 3), index % 3),
    );
    geometry.setAttribute(name, new Float32BufferAttribute(values, 3));
  }
  if (matrixWorld.determinant() < 0) {
    geometry.index?.array.reverse();
  }
  return geometry.applyMatrix4(matrixWorld);
}

/** A part and its mirror images, as one geometry. */
function geometryOf(part: Object3D): BufferGeometry {
  part.updateWorldMatrix(false, true);
  const sides = [part, ...part.children].filter((node) => node instanceof Mesh);
  const geometry = mergeGeometries(sides.map(inTrueLengths));
  geometry.computeBoundingBox();
  geometry.computeBoundingSphere();
  return geometry;
}

/** Call it once for a file, outside any component, and hand the loader to `useLoaded('model', …)`. */
export function modelLoader(url: string): () => Promise<Model> {
  return once(async () => {
    const { scene } = await new GLTFLoader().loadAsync(url);
    const parts = new Map(scene.children.map((node) => [node.name, geometryOf(node)]));
    return (part) => {
      const geometry = parts.get(part);
      if (!geometry) {
        throw new Error(`${url} has no part named "${part}".`);
      }
      return geometry;
    };
  });
}
