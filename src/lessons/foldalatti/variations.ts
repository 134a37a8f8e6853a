import { type Lesson, watch } from '../lesson.ts';
import type { Variation } from '../topics.ts';
import { afterOpening } from './positions.ts';

const plain = { mode: 'capture' };
const noRepeat = { ...plain, noRepeat: true };
const turning = { ...plain, turning: true };

export const VARIATION_LESSONS: Readonly<Record<Variation, Lesson>> = {
  noRepeat: {
    record: afterOpening(plain, 'b2'),
    play: noRepeat,
    steps: [
      { say: 'lesson.noRepeat.off', task: watch('b2') },
      { say: 'lesson.noRepeat.on', record: afterOpening(noRepeat, 'b2'), task: watch('', 'b2') },
      { say: 'lesson.noRepeat.moves', task: watch('c1 a1') },
    ],
  },
  turning: {
    record: afterOpening(plain, ''),
    play: turning,
    steps: [
      { say: 'lesson.turning.off', task: watch('c1') },
      { say: 'lesson.turning.on', record: afterOpening(turning, ''), task: watch('c1 right') },
      { say: 'lesson.turning.follow', lit: { top: ['c1'] }, task: watch('b2 right') },
    ],
  },
};
