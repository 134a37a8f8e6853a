import { type BufferGeometry, Float32BufferAttribute, Mesh, type Object3D } from 'three';
import { GLTFLoader } from 'three/addons/loaders/GLTFLoader.js';
import { once } from './useLoaded.ts';

/** A model file's geometries, by the names of its parts. They are kept for as long as the page lives. */
export type Model = (part: string) => BufferGeometry;

/** The file holds whole numbers and a scale. The grain needs true lengths. */
function geometryOf(node: Object3D): BufferGeometry {
  if (!(node instanceof Mesh)) {
    throw new Error(`The part "${node.name}" is not a mesh.`);
  }
  const geometry: BufferGeometry = node.geometry;
  for (const [name, attribute] of Object.entries(geometry.attributes)) {
    const scale = name === 'position' ? node.scale.x : 1;
    const values = Array.from(
      { length: attribute.count * 3 },
      (_, index) => attribute.getComponent(Math.floor(index / 3), index % 3) * scale,
    );
    geometry.setAttribute(name, new Float32BufferAttribute(values, 3));
  }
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
