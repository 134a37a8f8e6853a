import { advice } from './en/advice.ts';
import { analysis } from './en/analysis.ts';
import { block } from './en/block.ts';
import { inside } from './en/inside.ts';
import { learn } from './en/learn.ts';
import { lesson } from './en/lesson.ts';
import { ludo } from './en/ludo.ts';
import { online } from './en/online.ts';
import { onlineProblem } from './en/onlineProblem.ts';
import { page } from './en/page.ts';
import { problem } from './en/problem.ts';
import { strategy } from './en/strategy.ts';

export default {
  page,
  block,
  inside,
  ludo,
  problem,
  advice,
  strategy,
  analysis,
  learn,
  lesson,
  online,
  onlineProblem,
} as const;
