import type { Lesson } from './lesson.ts';
import type { LessonId } from './topics.ts';

export async function loadLesson(id: LessonId): Promise<Lesson> {
  const [{ BLOCK_LESSONS }, { LUDO_LESSONS }] = await Promise.all([
    import('./foldalatti/lessons.ts'),
    import('./ludo/lessons.ts'),
  ]);
  return { ...BLOCK_LESSONS, ...LUDO_LESSONS }[id];
}
