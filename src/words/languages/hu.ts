import type { GroupApart, Texts } from '../texts.ts';
import { advice } from './hu/advice.ts';
import { analysis } from './hu/analysis.ts';
import { block } from './hu/block.ts';
import { inside } from './hu/inside.ts';
import { learn } from './hu/learn.ts';
import { lesson } from './hu/lesson.ts';
import { ludo } from './hu/ludo.ts';
import { online } from './hu/online.ts';
import { onlineProblem } from './hu/onlineProblem.ts';
import { page } from './hu/page.ts';
import { problem } from './hu/problem.ts';
import { strategy } from './hu/strategy.ts';

// A suffix, and the article a/az, depend on how a word sounds. So every {{value}} stands bare: as the subject,
// after a colon, or before a noun.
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
} satisfies Omit<Texts, GroupApart>;
