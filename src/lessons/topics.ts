import type { Texts } from '../words/texts.ts';

export const VARIATIONS = ['noRepeat', 'turning'] as const;
export type Variation = (typeof VARIATIONS)[number];

/** A lesson is named after its texts, and `course.ts` gathers them all. */
export type LessonId = Extract<keyof Texts['lesson'], `learn${string}`>;
