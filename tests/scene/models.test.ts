import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { makeGlb } from '../../models/glb.ts';
import { SETS } from '../../models/sets.ts';

test.each(Object.entries(SETS))('%s is what its script writes', async (path, partsOf) => {
  const committed = readFileSync(new URL(`../../models/${path}`, import.meta.url));
  expect(committed.equals(await makeGlb(partsOf())), 'run `npm run models`').toBe(true);
});
