import * as v from 'valibot';
import { remembered } from '../../device/storage.ts';
import type { LessonId } from '../../lessons/topics.ts';

const progress = v.object({
  /** The step at which each unfinished lesson was left. */
  reached: v.fallback(v.record(v.string(), v.pipe(v.number(), v.integer(), v.minValue(0))), {}),
  done: v.fallback(v.array(v.string()), []),
});

export const useProgress = remembered<v.InferOutput<typeof progress>>('lessons', progress);

export function noteStep(id: LessonId, index: number, isLast: boolean): void {
  useProgress.setState(({ reached, done }) => ({
    reached: { ...reached, [id]: isLast ? 0 : index },
    done: isLast && !done.includes(id) ? [...done, id] : done,
  }));
}
