import type { TFunction } from 'i18next';
import { isSolved } from '../../../players/foldalatti/solved.ts';
import type { Mode } from '../../../rules/foldalatti/modes.ts';

const FORGETFUL_LEVELS = ['forgetful', 'fair', 'sharp'] as const;

export const LEVEL_NUMBERS = [1, 2, 3, 4];

/** The top level is called perfect only where it is. */
export function levelName(t: TFunction, level: number, mode: Mode, noRepeat = false): string {
  return t(`block.level.${FORGETFUL_LEVELS[level - 1] ?? (isSolved({ mode, noRepeat }) ? 'perfect' : 'strongest')}`);
}
