import { writeFile } from 'node:fs/promises';
import { gzipSync } from 'node:zlib';
import { makeGlb } from './glb.ts';
import { PICTURES, SETS } from './sets.ts';

for (const [path, partsOf] of Object.entries(SETS)) {
  const bytes = await makeGlb(partsOf());
  await writeFile(new URL(path, import.meta.url), bytes);
  console.log(`models/${path}: ${bytes.length} bytes, ${gzipSync(bytes).length} gzipped`);
}

for (const [path, draw] of Object.entries(PICTURES)) {
  await writeFile(new URL(path, import.meta.url), draw());
  console.log(`models/${path}`);
}
