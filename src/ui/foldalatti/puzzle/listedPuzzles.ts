import type { ListedPuzzle } from '../../../puzzles/collection.ts';
import type { Driver } from '../../navigation/driver.ts';
import { nextPuzzle } from '../learn/achieved.ts';
import { today, usePractice } from '../learn/practice.ts';
import { createChallengeDriver } from './challengeDriver.tsx';
import { puzzleChallenge } from './puzzleChallenge.ts';

export function driverForListed(puzzle: ListedPuzzle, isDaily = false): Driver {
  const { id, mode, number } = puzzle;
  const date = today();
  return createChallengeDriver({
    ...puzzleChallenge(puzzle),
    note: (t) => (isDaily ? t('learn.puzzle.daily') : t('learn.puzzle.number', { number })),
    onSolved: () =>
      usePractice.setState(({ solved, daily }) => ({
        solved: solved.includes(id) ? solved : [...solved, id],
        daily: isDaily ? date : daily,
      })),
    next() {
      const next = isDaily ? undefined : nextPuzzle(mode, number + 1);
      return next && (() => driverForListed(next));
    },
  });
}
