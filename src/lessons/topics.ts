import type { TFunction } from 'i18next';
import type { Mode } from '../rules/foldalatti/modes.ts';
import { HOUSE_RULES, type HouseRule } from '../rules/ludo/houseRules.ts';

import type { Texts } from '../words/texts.ts';

export const VARIATIONS = ['noRepeat', 'turning'] as const;
export type Variation = (typeof VARIATIONS)[number];

/** Whatever "Show me" can play on the table. */
export type Topic = Mode | Variation | HouseRule;

/** A lesson that the learner plays. It is named after its texts, and `course.ts` gathers them all. */
export type CourseLessonId = Extract<keyof Texts['lesson'], `learn${string}`>;

export type LessonId = CourseLessonId | Topic;

export function isCourseLesson(id: string): id is CourseLessonId {
  return id.startsWith('learn');
}

export function isAmong<Id extends LessonId>(ids: readonly Id[], id: LessonId): id is Id {
  return ids.some((other) => other === id);
}

export function lessonName(t: TFunction, id: LessonId): string {
  if (isCourseLesson(id)) {
    return t(`lesson.${id}.name`);
  }
  if (isAmong(HOUSE_RULES, id)) {
    return t(`ludo.rule.${id}.name`);
  }
  return isAmong(VARIATIONS, id) ? t(`block.variation.${id}.name`) : t(`block.mode.${id}.name`);
}
