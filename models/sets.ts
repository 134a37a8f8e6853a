import { blockSet } from './foldalatti/set.ts';
import type { Part } from './glb.ts';

/** Each model file, by its path in this folder, and the script that makes its parts. */
export const SETS: Readonly<Record<string, () => Part[]>> = {
  'foldalatti/set.glb': blockSet,
};
