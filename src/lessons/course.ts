import type { Mode } from '../rules/foldalatti/modes.ts';
import { BLOCK_COURSE } from './foldalatti/lessons.ts';
import type { Lesson } from './lesson.ts';
import { learnLudo, learnLudo40 } from './ludo/learnLudo.ts';
import type { LessonId, Variation } from './topics.ts';

/** Every lesson. One with texts and no entry fails the type check here. */
export const COURSE: Readonly<Record<LessonId, Lesson>> = { ...BLOCK_COURSE, learnLudo, learnLudo40 };

/** Their names, in the order of their entries. */
export const COURSE_LESSONS: readonly LessonId[] = Object.keys(COURSE).filter((id): id is LessonId => id in COURSE);

/** The lesson that teaches a mode or a variation of the block: the first that is played in it. */
export function lessonFor(topic: Mode | Variation): LessonId | undefined {
  return COURSE_LESSONS.find(
    (id) => COURSE[id].record.options.mode === topic || COURSE[id].record.options[topic] === true,
  );
}
