import { LEVELS } from './drill.ts';

/** So many right in a row pass a level. Guessing between the two colours does that once in eight times. */
export const RIGHT_TO_PASS = 3;
const WRONG_TO_DROP = 2;

/** How a learner stands in the drills. */
export interface DrillProgress {
  /** An index into `LEVELS`. */
  readonly level: number;
  /** Right answers in a row at this level or, below 0, wrong ones. */
  readonly streak: number;
  /** How many levels have ever been passed. */
  readonly passed: number;
}

export function afterAnswer({ level, streak, passed }: DrillProgress, isRight: boolean): DrillProgress {
  const run = isRight ? Math.max(streak, 0) + 1 : Math.min(streak, 0) - 1;
  if (run >= RIGHT_TO_PASS) {
    return { level: Math.min(level + 1, LEVELS.length - 1), streak: 0, passed: Math.max(passed, level + 1) };
  }
  return run <= -WRONG_TO_DROP ? { level: Math.max(level - 1, 0), streak: 0, passed } : { level, streak: run, passed };
}
