import type { Analyst } from '../analyst.ts';
import { runSteps } from '../steps.ts';
import { outlooksOf } from './outlooks.ts';
import { positionsOf, replayed } from './replayed.ts';
import { reviewOf } from './review/review.ts';
import { verdictsIn } from './verdicts.ts';

export const blockAnalyst: Required<Analyst> = {
  verdicts: async (record, effort, signal) => runSteps(verdictsIn(replayed(record).state, effort), signal),
  outlooks: async (record, from, signal) => runSteps(outlooksOf(positionsOf(record).slice(from)), signal),
  review: async (record, signal) => runSteps(reviewOf(record), signal),
};
