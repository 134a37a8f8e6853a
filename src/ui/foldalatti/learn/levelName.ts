import type { TFunction } from 'i18next';

const LEVEL_NAMES = ['forgetful', 'fair', 'sharp', 'strongest'] as const;

export const LEVEL_NUMBERS = LEVEL_NAMES.map((_, index) => index + 1);

export function levelName(t: TFunction, level: number): string {
  return t(`block.level.${LEVEL_NAMES[level - 1] ?? 'strongest'}`);
}
