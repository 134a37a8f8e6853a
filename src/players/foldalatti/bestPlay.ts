import type { Mode } from '../../rules/foldalatti/modes.ts';
import { type BlockOptions, readBlockOptions } from '../../rules/foldalatti/options.ts';

export const BEST_PLAY_RESULTS = ['second', 'draw', 'noCapture'] as const;

export type BestPlayResult = (typeof BEST_PLAY_RESULTS)[number];

/** What best play by both sides gives from the empty block, with the usual options. */
export const BEST_PLAY: Readonly<Partial<Record<Mode, BestPlayResult>>> = {
  capture: 'second',
  knockout: 'second',
  majority: 'draw',
  finalBelow: 'second',
  finalBoth: 'second',
  topAndBottom: 'draw',
  patternBelow: 'draw',
  patternBoth: 'draw',
  encircle: 'noCapture',
};

/** Nothing is known of other options, or of a game from a `start`. */
export function bestPlayWith(options: BlockOptions): BestPlayResult | null {
  const usual = readBlockOptions({ mode: options.mode });
  const isUsual = usual.ok && JSON.stringify(usual.value) === JSON.stringify(options);
  return (isUsual && BEST_PLAY[options.mode]) || null;
}
