import type { LessonId } from '../../lessons/topics.ts';
import { whileLoading } from '../messages/loading.ts';
import { reportUnloaded } from '../messages/notices.ts';

/** The lesson player loads only now. */
export function openLesson(id: LessonId): void {
  whileLoading(import('./lessonDriver.tsx').then(({ startLesson }) => startLesson(id))).catch(reportUnloaded);
}
