import type { Mode } from '../rules/foldalatti/modes.ts';
import { BLOCK_COURSE } from './foldalatti/lessons.ts';
import type { Lesson } from './lesson.ts';
import { LUDO_COURSE } from './ludo/lessons.ts';
import { isLeading, type Leading, type Variation } from './topics.ts';

/** The lessons that the learner plays. One with texts and no entry fails the type check here. */
export const COURSE: Readonly<Record<Leading, Lesson>> = { ...BLOCK_COURSE, ...LUDO_COURSE };

/** Their names, in the order of their entries. */
export const LEADING: readonly Leading[] = Object.keys(COURSE).filter(isLeading);

/** The lesson that teaches a mode or a variation of the block: the first that is played in it. */
export function lessonFor(topic: Mode | Variation): Leading | undefined {
  return LEADING.find((id) => COURSE[id].record.options.mode === topic || COURSE[id].record.options[topic] === true);
}
