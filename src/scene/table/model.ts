import type { BufferGeometry } from 'three';
import { readParts } from './glb.ts';
import { once } from './useLoaded.ts';

/** A model file's geometries, by the names of its parts. They are kept for as long as the page lives. */
export type Model = (part: string) => BufferGeometry;

/** Call it once for a file, outside any component, and hand the loader to `useLoaded('model', …)`. */
export function modelLoader(url: string): () => Promise<Model> {
  return once(async () => {
    const response = await fetch(url);
    if (!response.ok) {
      throw new Error(`${url} was answered with status ${response.status}.`);
    }
    const parts = readParts(await response.arrayBuffer());
    return (part) => {
      const geometry = parts.get(part);
      if (!geometry) {
        throw new Error(`${url} has no part named "${part}".`);
      }
      return geometry;
    };
  });
}
