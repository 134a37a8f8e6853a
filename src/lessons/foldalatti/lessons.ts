import { learnBlock } from './learnBlock.ts';
import { learnCapture } from './learnCapture.ts';
import { MODE_LESSONS } from './modes.ts';
import { VARIATION_LESSONS } from './variations.ts';

export const BLOCK_COURSE = { learnBlock, learnCapture };

export const BLOCK_LESSONS = { ...BLOCK_COURSE, ...MODE_LESSONS, ...VARIATION_LESSONS };
