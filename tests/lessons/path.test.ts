import { expect, test } from 'vitest';
import { LEVELS } from '../../src/drills/drill.ts';
import { COURSE_LESSONS } from '../../src/lessons/course.ts';
import { nextStep } from '../../src/lessons/path.ts';

test('doing each next step leads through every lesson, puzzle and level of drills, and comes to an end', () => {
  const done = { lessons: [], drillLevels: 0, solved: {}, beaten: {} };
  const next = () =>
    nextStep({
      ...done,
      puzzles: (mode) => ({ solved: done.solved[mode] ?? 0, total: 24 }),
      beaten: (mode) => done.beaten[mode] ?? 0,
    });
  const steps = [];
  for (let step = next(); step && steps.length < 200; step = next()) {
    steps.push(Object.values(step).join(' '));
    ({
      lesson: () => done.lessons.push(step.id),
      puzzles: () => Object.assign(done.solved, { [step.mode]: step.count }),
      drills: () => Object.assign(done, { drillLevels: step.count }),
      computer: () => Object.assign(done.beaten, { [step.mode]: step.level }),
    })[step.type]();
  }
  expect(steps.slice(0, 6)).toEqual([
    'lesson learnBlock',
    'lesson learnCapture',
    'puzzles capture 3',
    'drills 1',
    'computer capture 1',
    'lesson learnKnockout',
  ]);
  expect([done.lessons.toSorted(), done.drillLevels, next()]).toEqual([
    COURSE_LESSONS.toSorted(),
    LEVELS.length,
    undefined,
  ]);
  expect(Object.values(done.solved)).toEqual(Array(10).fill(24));
});
