import { LEVELS } from '../drills/drill.ts';
import { MODE_NAMES, MODES, type Mode } from '../rules/foldalatti/modes.ts';
import { COURSE_LESSONS, lessonFor } from './course.ts';
import type { LessonId } from './topics.ts';

export type PathStep =
  | { readonly type: 'lesson'; readonly id: LessonId }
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

/** How far a mode has been learnt, from 0 to 1. Its lesson, its puzzles and its computers weigh the same. */
export function progressIn(mode: Mode, achieved: Achieved, levels: number): number {
  const { solved, total } = achieved.puzzles(mode);
  const shares = [
    achieved.lessons.some((id) => id === lessonFor(mode)) ? 1 : 0,
    solved / total,
    ...(MODES[mode].solo ? [] : [Math.min(1, achieved.beaten(mode) / levels)]),
  ];
  return shares.reduce((sum, share) => sum + share) / shares.length;
}

/** The first step that is not done. Nothing is locked: this only says where to go on. */
export function nextStep(achieved: Achieved): PathStep | undefined {
  const lessons = COURSE_LESSONS.map((id): PathStep => ({ type: 'lesson', id }));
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
