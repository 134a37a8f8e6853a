import type { Mode } from '../rules/foldalatti/modes.ts';
import type { HouseRule } from '../rules/ludo/houseRules.ts';

export { HOUSE_RULES } from '../rules/ludo/houseRules.ts';

import type { Texts } from '../words/texts.ts';

export const VARIATIONS = ['noRepeat', 'turning'] as const;
export type Variation = (typeof VARIATIONS)[number];

/** Whatever "Show me" can play on the table. */
export type Topic = Mode | Variation | HouseRule;

/** A lesson that the learner plays. It is named after its texts, and `course.ts` gathers them all. */
export type Leading = Extract<keyof Texts['lesson'], `learn${string}`>;

export type LessonId = Leading | Topic;

export function isLeading(id: string): id is Leading {
  return id.startsWith('learn');
}

export function isAmong<Id extends LessonId>(ids: readonly Id[], id: LessonId): id is Id {
  return ids.some((other) => other === id);
}
