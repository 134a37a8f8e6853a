import { type ListedPuzzle, puzzlesOf } from '../../../puzzles/collection.ts';
import type { Mode } from '../../../rules/foldalatti/modes.ts';
import type { Driver } from '../../navigation/driver.ts';
import { today, usePractice } from '../learn/practice.ts';
import { createChallengeDriver } from './challengeDriver.tsx';
import { puzzleChallenge } from './puzzleChallenge.ts';

/** The first one that is not solved, from this number on and then from the beginning. */
function nextPuzzle(mode: Mode, from = 1): ListedPuzzle | undefined {
  const open = puzzlesOf(mode).filter(({ id }) => !usePractice.getState().solved.includes(id));
  return open.find(({ number }) => number >= from) ?? open[0];
}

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

export function driverForNext(mode: Mode): Driver {
  const puzzle = nextPuzzle(mode) ?? puzzlesOf(mode)[0];
  if (!puzzle) {
    throw new Error(`The mode ${mode} has no puzzles.`);
  }
  return driverForListed(puzzle);
}
