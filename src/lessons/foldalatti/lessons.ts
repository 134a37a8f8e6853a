import { learnBlock } from './learnBlock.ts';
import { learnCapture } from './learnCapture.ts';
import { MODE_LESSONS } from './modes.ts';
import { VARIATION_LESSONS } from './variations.ts';

export const BLOCK_LESSONS = { learnBlock, learnCapture, ...MODE_LESSONS, ...VARIATION_LESSONS };
