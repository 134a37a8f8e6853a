import type { TFunction } from 'i18next';
import { HOUSE_RULES, isAmong, isLeading, type LessonId, VARIATIONS } from '../../lessons/topics.ts';

export function lessonName(t: TFunction, id: LessonId): string {
  if (isLeading(id)) {
    return t(`lesson.${id}.name`);
  }
  if (isAmong(HOUSE_RULES, id)) {
    return t(`ludo.rule.${id}.name`);
  }
  return isAmong(VARIATIONS, id) ? t(`block.variation.${id}.name`) : t(`block.mode.${id}.name`);
}
