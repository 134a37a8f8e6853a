// One task of a set on the table: an ordinary lesson or puzzle, of which the pupil's work takes note.
import { ArrowRight, Check } from 'lucide-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import type { HandIn } from '../../../classroom/handIn.ts';
import { keepSet, useKept } from '../../../classroom/kept.ts';
import { currentWork, newWork, TaskNotes, taskAfter } from '../../../classroom/pupilWork.ts';
import { addressOfSet, type PuzzleTask, type TaskSet } from '../../../classroom/taskSet.ts';
import { solveInWorker } from '../../../device/think.ts';
import { listedChallenge, puzzleChallenge } from '../../../learning/challenges.ts';
import type { Puzzle } from '../../../puzzles/puzzle.ts';
import type { Wording } from '../../../words/texts.ts';
import { notify } from '../../kit/notices.tsx';
import { Tool } from '../../kit/Tool.tsx';
import { loadLesson } from '../../screens/learn/lessonScreen.tsx';
import type { ScreenMaker } from '../../state/activeGame.ts';
import { openScreen } from '../../state/lazyParts.ts';
import { layScreen, leaveScreen, useNavigation } from '../../state/navigation.ts';
import { createChallengeScreen } from '../learn/challengeScreen.tsx';
import { addressOfTask, pupilScreen } from './PupilPage.tsx';
import type { SetProps } from './parts.tsx';

/** The answer to a teacher's own puzzle is worked out here. Null if it is not the puzzle that the link says. */
export async function withAnswers(task: PuzzleTask): Promise<Puzzle | null> {
  const solution = task.is === 'listed' ? task : await solveInWorker(task.record, new AbortController().signal);
  return solution?.within === task.within ? { record: task.record, ...solution } : null;
}

/** A task's own address opens it without the set's page under it. */
function returnToSet(set: TaskSet): void {
  const under = useNavigation.getState().layers.at(-2);
  under?.screen.address === addressOfSet(set) ? leaveScreen() : layScreen(pupilScreen(set), 'instead');
}

function Onward({ set, work, index }: SetProps & { readonly work: HandIn; readonly index: number }): ReactElement {
  const { t } = useTranslation();
  useKept();
  const next = taskAfter(set, work, index);
  // At the end of the list the pupil sees it again, with what is left and Hand in.
  return next !== undefined ? (
    <Tool
      icon={ArrowRight}
      label={t('classroom.pupil.next')}
      primary
      onPress={() => openScreen(taskScreen(set, next), 'instead')}
    />
  ) : (
    <Tool icon={Check} label={t('lesson.done')} primary onPress={() => returnToSet(set)} />
  );
}

export async function taskScreen(set: TaskSet, index: number): Promise<ScreenMaker | null> {
  const task = set.tasks[index];
  if (!task) {
    return pupilScreen(set);
  }
  keepSet('given', set);
  const work = currentWork(set) ?? newWork(set);
  const notes = new TaskNotes(set, work, index);
  const surroundings = { address: addressOfTask(set, index), onward: <Onward {...{ set, work, index }} /> };
  if (task.is === 'lesson') {
    return loadLesson(task.id, { ...surroundings, follower: notes.ofLesson });
  }
  const puzzle = await withAnswers(task);
  if (!puzzle) {
    notify({ kind: 'error', text: (t) => t('classroom.noPuzzle') });
    return null;
  }
  const challenge =
    task.is === 'listed' ? listedChallenge(task, false) : { ...puzzleChallenge(puzzle), question: task.question };
  const note: Wording = (t) => t('classroom.task.numberOf', { number: index + 1, total: set.tasks.length });
  return () => createChallengeScreen({ ...challenge, ...notes.ofPuzzle, note }, surroundings);
}
