import { readFileSync } from 'node:fs';
import { Matrix4, Vector3 } from 'three';
import { GLTFLoader } from 'three/addons/loaders/GLTFLoader.js';
import { expect, test } from 'vitest';
import { makeGlb } from '../../models/glb.ts';
import { SETS } from '../../models/sets.ts';
import { readParts } from '../../src/scene/table/glb.ts';

function cornerOf({ attributes: { position, normal, color } }, index, matrix) {
  const read = (attribute) => new Vector3().fromBufferAttribute(attribute, index);
  return [read(position).applyMatrix4(matrix), read(normal).transformDirection(matrix), read(color)];
}

test.each(Object.entries(SETS))('%s is what its script writes', async (path, partsOf) => {
  const committed = readFileSync(new URL(`../../models/${path}`, import.meta.url));
  expect(committed.equals(await makeGlb(partsOf())), 'run `npm run models`').toBe(true);
});

test.each(Object.keys(SETS))('the page reads %s as three’s own loader does', async (path) => {
  const file = new Uint8Array(readFileSync(new URL(`../../models/${path}`, import.meta.url))).buffer;
  const parts = readParts(file);
  const { scene } = await new GLTFLoader().parseAsync(file, '');
  scene.updateMatrixWorld();
  expect([...parts.keys()]).toEqual(scene.children.map(({ name }) => name));
  for (const part of scene.children) {
    const read = parts.get(part.name);
    const corners = [part, ...part.children].flatMap(({ geometry, matrixWorld }) => {
      const order = matrixWorld.determinant() < 0 ? geometry.index.array.toReversed() : geometry.index.array;
      return [...order].map((index) => cornerOf(geometry, index, matrixWorld));
    });
    expect(read.index.count).toBe(corners.length);
    const errors = corners.flatMap((corner, nth) =>
      cornerOf(read, read.index.array[nth], new Matrix4()).map((vector, kind) => vector.distanceTo(corner[kind])),
    );
    expect(
      errors.every((error) => error < 1e-5),
      part.name,
    ).toBe(true);
  }
});
