import { solveInWorker } from '../../../device/think.ts';
import { MOST_TURNS } from '../../../players/foldalatti/forced.ts';
import type { Solution } from '../../../players/thinking.ts';
import { parsePuzzleHash, type SentPuzzle } from '../../../puzzles/link.ts';
import { foldalatti } from '../../../rules/foldalatti/game.ts';
import { playThrough } from '../../../rules/record/replay.ts';
import { notify, reportProblem } from '../../messages/notices.ts';
import type { Driver } from '../../navigation/driver.ts';
import { createChallengeDriver } from './challengeDriver.tsx';
import { puzzleChallenge } from './puzzleChallenge.ts';

export function driverForSent({ record, question }: SentPuzzle, solution: Solution): Driver {
  const puzzle = puzzleChallenge({ record, ...solution });
  return createChallengeDriver({ ...puzzle, question, note: (t) => t('learn.puzzle.sent') });
}

/** The answer is proven here, and not taken on trust. A link that holds no puzzle is reported. */
export async function driverForLink(hash: string): Promise<Driver | null> {
  const sent = await parsePuzzleHash(hash);
  const played = sent.ok ? playThrough(foldalatti, sent.value.record) : sent;
  if (!played.ok) {
    reportProblem(played.error);
  }
  if (!sent.ok || !played.ok) {
    return null;
  }
  const solution = await solveInWorker(sent.value.record, new AbortController().signal);
  if (!solution) {
    notify({ kind: 'error', text: (t) => t('learn.puzzle.unsolvable', { most: MOST_TURNS }) });
    return null;
  }
  notify(null);
  return driverForSent(sent.value, solution);
}
