import { LEVELS } from '../drills/drill.ts';
import { MODE_NAMES, MODES, type Mode } from '../rules/foldalatti/modes.ts';
import { LEADING, lessonFor } from './course.ts';
import type { Leading } from './topics.ts';

export type PathStep =
  | { readonly type: 'lesson'; readonly id: Leading }
  | { readonly type: 'puzzles'; readonly mode: Mode; readonly count: number }
  | { readonly type: 'drills'; readonly count: number }
  | { readonly type: 'computer'; readonly mode: Mode; readonly level: number };

/** What a learner has done. */
export interface Achieved {
  readonly lessons: readonly string[];
  readonly drillLevels: number;
  puzzles(mode: Mode): { readonly solved: number; readonly total: number };
  /** The highest level beaten, or 0. */
  beaten(mode: Mode): number;
}

const FIRST_PUZZLES = 3;

function computers(mode: Mode, level: number): PathStep[] {
  return MODES[mode].solo ? [] : [{ type: 'computer', mode, level }];
}

/** Each mode is met by its lesson, a few puzzles, one more level of drills and the easiest computer. */
function firstSteps(mode: Mode, index: number): PathStep[] {
  const id = lessonFor(mode);
  return [
    ...(id ? [{ type: 'lesson', id } as const] : []),
    { type: 'puzzles', mode, count: FIRST_PUZZLES },
    { type: 'drills', count: Math.min(index + 1, LEVELS.length) },
    ...computers(mode, 1),
  ];
}

function isDone(step: PathStep, achieved: Achieved): boolean {
  switch (step.type) {
    case 'lesson':
      return achieved.lessons.includes(step.id);
    case 'puzzles':
      return achieved.puzzles(step.mode).solved >= step.count;
    case 'drills':
      return achieved.drillLevels >= step.count;
    case 'computer':
      return achieved.beaten(step.mode) >= step.level;
  }
}

/** The first step that is not done. Nothing is locked: this only says where to go on. */
export function nextStep(achieved: Achieved): PathStep | undefined {
  const lessons = LEADING.map((id): PathStep => ({ type: 'lesson', id }));
  const path: PathStep[] = [
    ...lessons.slice(0, 1),
    ...MODE_NAMES.flatMap(firstSteps),
    ...lessons,
    ...MODE_NAMES.flatMap((mode): PathStep[] => [
      ...computers(mode, 2),
      { type: 'puzzles', mode, count: achieved.puzzles(mode).total },
      ...computers(mode, 3),
    ]),
  ];
  return path.find((step) => !isDone(step, achieved));
}
