import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';
import { play } from './olderProgram.ts';

const pathOf = (relative) => fileURLToPath(new URL(relative, import.meta.url));

test('a program written against the first release still compiles, and runs', () => {
  const flags = '--ignoreConfig --noEmit --strict --skipLibCheck --module nodenext --allowImportingTsExtensions';
  const compiled = spawnSync(pathOf('../../node_modules/.bin/tsc'), [...flags.split(' '), pathOf('olderProgram.ts')], {
    encoding: 'utf8',
  });
  expect([compiled.stdout, compiled.status]).toEqual(['', 0]);
  expect([play('3+2'), play('pass')]).toEqual([[5], [8]]);
});
