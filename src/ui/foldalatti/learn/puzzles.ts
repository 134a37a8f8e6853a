import { solveInWorker } from '../../../device/think.ts';
import { listedChallenge, nextPuzzle, puzzleChallenge } from '../../../learning/challenges.ts';
import { MOST_TURNS } from '../../../players/foldalatti/forced.ts';
import type { Solution } from '../../../players/thinking.ts';
import { type ListedPuzzle, puzzleOfDay, puzzlesOf } from '../../../puzzles/collection.ts';
import { makePuzzleHash, parsePuzzleHash, type SentPuzzle } from '../../../puzzles/link.ts';
import { foldalatti } from '../../../rules/foldalatti/game.ts';
import { MODE_NAMES } from '../../../rules/foldalatti/modes.ts';
import { playThrough } from '../../../rules/record/replay.ts';
import { notify, reportProblem } from '../../kit/notices.tsx';
import type { ScreenMaker } from '../../state/activeGame.ts';
import { slugOf } from '../../state/navigation.ts';
import { createChallengeScreen } from './challengeScreen.tsx';

function listed(puzzle: ListedPuzzle): ScreenMaker {
  const { mode, number } = puzzle;
  const next = (): ScreenMaker | undefined => {
    const following = nextPuzzle(mode, number + 1);
    return following && listed(following);
  };
  return () =>
    createChallengeScreen(listedChallenge(puzzle, false), { address: `puzzle/${slugOf(mode)}/${number}`, next });
}

export function sentPuzzle({ record, question }: SentPuzzle, solution: Solution, address?: string): ScreenMaker {
  const puzzle = puzzleChallenge({ record, ...solution });
  return () => createChallengeScreen({ ...puzzle, question, note: (t) => t('learn.puzzle.sent') }, { address });
}

/** The answer is proven here, and not taken on trust. A link that holds no puzzle is reported. */
async function linked(address: string): Promise<ScreenMaker | null> {
  const sent = await parsePuzzleHash(`#${address}`);
  const played = sent.ok ? playThrough(foldalatti, sent.value.record) : sent;
  if (!played.ok) {
    reportProblem(played.error, 'puzzle', sent.ok ? sent.value.record.options : undefined);
  }
  if (!sent.ok || !played.ok) {
    return null;
  }
  const solution = await solveInWorker(sent.value.record, new AbortController().signal);
  if (!solution) {
    notify({ kind: 'error', text: (t) => t('learn.puzzle.unsolvable', { most: MOST_TURNS }) });
    return null;
  }
  // Made afresh, as the link may have come with a sentence's end stuck to it.
  return sentPuzzle(sent.value, solution, (await makePuzzleHash(sent.value)).slice(1));
}

/** A sent puzzle, today's, one by its mode and number, or the first of a mode that is not solved. */
export async function puzzleAt(address: string): Promise<ScreenMaker | null> {
  if (address.startsWith('puzzle=')) {
    return linked(address);
  }
  const daily = address === 'puzzle/today' && puzzleOfDay(new Date());
  if (daily) {
    return () => createChallengeScreen(listedChallenge(daily, true), { address });
  }
  const [, name, number] = address.split('/');
  const mode = MODE_NAMES.find((other) => slugOf(other) === name);
  const puzzle = mode && (number ? puzzlesOf(mode)[Number(number) - 1] : (nextPuzzle(mode) ?? puzzlesOf(mode)[0]));
  return puzzle ? listed(puzzle) : null;
}
