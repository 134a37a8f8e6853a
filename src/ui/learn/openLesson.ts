import { isLeading, type LessonId } from '../../lessons/topics.ts';
import { reportUnloaded } from '../notices.ts';
import { useProgress } from './progress.ts';

/** A lesson goes on where it was left, and a "Show me" starts from its beginning. The player loads only now. */
export function openLesson(id: LessonId): void {
  const index = isLeading(id) ? (useProgress.getState().reached[id] ?? 0) : 0;
  import('./startLesson.ts').then(({ startLesson }) => startLesson(id, index)).catch(reportUnloaded);
}
