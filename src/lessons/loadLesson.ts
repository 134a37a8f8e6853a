import type { Lesson } from './lesson.ts';
import { HOUSE_RULES, isAmong, type LessonId } from './topics.ts';

/** Each game's lessons load by themselves, so that the block's bring none of Ludo's code. */
export async function loadLesson(id: LessonId): Promise<Lesson> {
  return id === 'learnLudo' || isAmong(HOUSE_RULES, id)
    ? (await import('./ludo/lessons.ts')).LUDO_LESSONS[id]
    : (await import('./foldalatti/lessons.ts')).BLOCK_LESSONS[id];
}
