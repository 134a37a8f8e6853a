import type { Mode } from '../rules/foldalatti/modes.ts';

export const VARIATIONS = ['noRepeat', 'turning'] as const;
export type Variation = (typeof VARIATIONS)[number];

export const HOUSE_RULES = [
  'sixAgain',
  'sum',
  'split',
  'stopShort',
  'share',
  'blockade',
  'safeStart',
  'safeSquares',
  'exact',
  'bounce',
  'teams',
  'playOn',
] as const;
export type HouseRule = (typeof HOUSE_RULES)[number];

/** Whatever "Show me" can play on the table. */
export type Topic = Mode | Variation | HouseRule;

/** The lessons that Learn leads with, in order. */
export const LEADING = ['learnBlock', 'learnCapture', 'learnLudo'] as const;
export type Leading = (typeof LEADING)[number];

export type LessonId = Leading | Topic;

export function isAmong<Id extends LessonId>(ids: readonly Id[], id: LessonId): id is Id {
  return ids.some((other) => other === id);
}
