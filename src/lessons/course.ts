import type { Mode } from '../rules/foldalatti/modes.ts';
import { BLOCK_COURSE, BLOCK_LESSONS } from './foldalatti/lessons.ts';
import type { Lesson } from './lesson.ts';
import { LUDO_COURSE, LUDO_LESSONS } from './ludo/lessons.ts';
import { type CourseLessonId, isCourseLesson, type LessonId, type Variation } from './topics.ts';

/** The lessons that the learner plays. One with texts and no entry fails the type check here. */
export const COURSE: Readonly<Record<CourseLessonId, Lesson>> = { ...BLOCK_COURSE, ...LUDO_COURSE };

/** Their names, in the order of their entries. */
export const COURSE_LESSONS: readonly CourseLessonId[] = Object.keys(COURSE).filter(isCourseLesson);

/** The lesson that teaches a mode or a variation of the block: the first that is played in it. */
export function lessonFor(topic: Mode | Variation): CourseLessonId | undefined {
  return COURSE_LESSONS.find(
    (id) => COURSE[id].record.options.mode === topic || COURSE[id].record.options[topic] === true,
  );
}

/** Those, and every "Show me". */
export const LESSONS: Readonly<Record<LessonId, Lesson>> = { ...BLOCK_LESSONS, ...LUDO_LESSONS };

export function isLessonId(id: string): id is LessonId {
  return Object.hasOwn(LESSONS, id);
}
