import type { Mode } from '../../rules/foldalatti/modes.ts';
import type { BlockOptions } from '../../rules/foldalatti/options.ts';

const SOLVED_MODES: readonly Mode[] = ['capture', 'majority', 'finalBelow', 'finalBoth', 'topAndBottom', 'solitaire'];

/** Whether the top level plays perfectly. Pegs, the turn limit and turning make no difference to that. */
export function isSolved({ mode, noRepeat }: Pick<BlockOptions, 'mode' | 'noRepeat'>): boolean {
  return SOLVED_MODES.includes(mode) && !noRepeat;
}
