// The lesson plan's parts and figures. Tests hold each of them against the rules.
import { BORE_DEPTH, COLOURS } from '../rules/foldalatti/bores.ts';
import { HOLES } from '../rules/foldalatti/holes.ts';
import { MODES } from '../rules/foldalatti/modes.ts';
import { listedTasks, type Task } from './taskSet.ts';

export const STAGES = [
  { name: 'show', minutes: 5 },
  { name: 'lessons', minutes: 10 },
  { name: 'puzzles', minutes: 12 },
  { name: 'questions', minutes: 13 },
  { name: 'close', minutes: 5 },
] as const;

/** Two lessons, and then Capture's first puzzles, with one longer one for those who are quick. */
export const READY_TASKS: readonly Task[] = [
  { is: 'lesson', id: 'learnBlock' },
  { is: 'lesson', id: 'learnCapture' },
  ...listedTasks('capture').filter(({ number }) => number <= 5 || number === 15),
];

const captives = MODES.capture.captivesToWin ?? 0;
const pushed = 7;
const statesByPegs = Array.from({ length: BORE_DEPTH + 1 }, (_, pegs) => COLOURS.length ** pegs);
/** In a single bore, the pushes at which the second player takes a captive. */
const takingPushes = Array.from({ length: captives }, (_, taken) => BORE_DEPTH + 1 + 2 * taken);

export const FIGURES = {
  depth: BORE_DEPTH,
  statesSum: statesByPegs.join(' + '),
  states: statesByPegs.reduce((sum, states) => sum + states),
  holes: HOLES.length,
  faces: COLOURS.length ** HOLES.length,
  pushed,
  nextPush: pushed + 1,
  fallingPush: pushed + 1 - BORE_DEPTH,
  captives,
  takingPushes: takingPushes.join(', '),
} as const;
