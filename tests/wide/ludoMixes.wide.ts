import { execFile } from 'node:child_process';
import { availableParallelism } from 'node:os';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { expect, test } from 'vitest';
import { everyMix } from '../rules/ludo/positions.ts';

const SCRIPT = fileURLToPath(new URL('ludoShare.ts', import.meta.url));
const SHARES = availableParallelism();

// A process for each core. They also escape Vitest's wrapping of every import, which slows the rules down.
test('a whole random game of Ludo ends under every mix of options, with no pawn lost or doubled', async ({
  signal,
}) => {
  const play = async (_, share) => {
    const words = ['--import', 'tsx', SCRIPT, String(share), String(SHARES)];
    return JSON.parse((await promisify(execFile)(process.execPath, words, { signal })).stdout);
  };
  const shares = await Promise.all(Array.from({ length: SHARES }, play));
  expect(shares.flatMap(({ failing }) => failing)).toEqual([]);
  expect(shares.reduce((sum, { played }) => sum + played, 0)).toBe(everyMix().length);
}, 900_000);
