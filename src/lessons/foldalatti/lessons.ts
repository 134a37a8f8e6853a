import { COUNTING_LESSONS } from './countingLessons.ts';
import { learnBlock } from './learnBlock.ts';
import { learnCapture } from './learnCapture.ts';
import { learnEncircle, learnKnockout, learnNoRepeat, learnSolitaire, learnTurning } from './otherLessons.ts';
import { STRATEGY_LESSONS } from './strategyLessons.ts';

export const BLOCK_COURSE = {
  learnBlock,
  learnCapture,
  learnKnockout,
  ...COUNTING_LESSONS,
  learnEncircle,
  learnSolitaire,
  learnNoRepeat,
  learnTurning,
  ...STRATEGY_LESSONS,
};
