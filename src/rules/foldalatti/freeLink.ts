import type { Problem } from '../record/problem.ts';
import { failure, type Result, success } from '../result.ts';
import { byHole, HOLES } from './holes.ts';
import type { Start } from './start.ts';

export const FREE_LINK_PREFIX = '#free=';

/** Free play has no mode, so its link is no record: only the nine bores from a1 to c3, filled up with `0`. */
export function makeFreeHash(holes: Start['holes']): string {
  return FREE_LINK_PREFIX + HOLES.map((hole) => holes[hole].padEnd(3, '0')).join('-');
}

export function parseFreeHash(hash: string): Result<Start['holes'], Problem> {
  // Whatever follows the ninth bore is a messenger's, such as the sentence's full stop.
  const bores = hash
    .slice(FREE_LINK_PREFIX.length)
    .toLowerCase()
    .split(/[^a-z\d]/, HOLES.length);
  if (bores.length !== HOLES.length || !bores.every((bore) => bore.length === 3 && /^[rb]*0*$/.test(bore))) {
    return failure({ code: 'brokenLink' });
  }
  return success(byHole((hole) => bores[HOLES.indexOf(hole)]?.replaceAll('0', '') ?? ''));
}
