import type { GroupApart, Texts } from '../texts.ts';
import { advice } from './de/advice.ts';
import { analysis } from './de/analysis.ts';
import { block } from './de/block.ts';
import { inside } from './de/inside.ts';
import { learn } from './de/learn.ts';
import { lesson } from './de/lesson.ts';
import { ludo } from './de/ludo.ts';
import { online } from './de/online.ts';
import { onlineProblem } from './de/onlineProblem.ts';
import { page } from './de/page.ts';
import { problem } from './de/problem.ts';
import { strategy } from './de/strategy.ts';

// No {{value}} is declined: a name follows no article, and a place stands after a colon.
// Words: Stift (peg), Stab (rod), stecken (push), aufdecken (look), Vorrat (hand), Spielart (mode), Partie (one game);
// Figur (pawn), Ecke (yard), einsetzen (enter), schlagen (capture), Zielgerade (garden path), Ziel (house).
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
