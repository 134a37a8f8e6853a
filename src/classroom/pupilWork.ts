// A pupil's way through a set. Several pupils may take turns at one tablet.
import type { Challenge } from '../learning/challenges.ts';
import type { LessonFollower } from '../learning/lessonRun.ts';
import { makeToken } from '../online/tokens.ts';
import { type Attempt, type HandIn, ID_LENGTH, LESSON_DONE, MOST_COUNTED, UNTRIED } from './handIn.ts';
import { type Kept, keepWorks, worksIn } from './kept.ts';
import { type Mark, markOf, marksOf } from './marking.ts';
import { idOfSet, type TaskSet } from './taskSet.ts';

/** It is stored with its first change. */
export function newWork(set: TaskSet): HandIn {
  const attempts = set.tasks.map(() => UNTRIED);
  return { name: '', pupil: makeToken(ID_LENGTH), set: idOfSet(set), revision: 0, attempts };
}

/** That of the pupil whose turn it is at this device. */
export function currentWork(set: TaskSet, state?: Kept): HandIn | undefined {
  return worksIn('done', idOfSet(set), state).at(-1);
}

/** As it is stored now, for another tab may have added to it. */
function latestOf(work: HandIn): HandIn {
  return worksIn('done', work.set).find(({ pupil }) => pupil === work.pupil) ?? work;
}

/** It becomes the current one. */
export function changeWork(work: HandIn, change: Partial<Pick<HandIn, 'name' | 'attempts'>> = {}): void {
  const latest = latestOf(work);
  keepWorks('done', [{ ...latest, ...change, revision: latest.revision + 1 }]);
}

/** The first later task that is not solved. */
export function taskAfter(set: TaskSet, work: HandIn, index: number): number | undefined {
  const next = marksOf(set, latestOf(work)).findIndex((mark, at) => at > index && mark !== 'solved');
  return next < 0 ? undefined : next;
}

const oneMore = (count: number): number => Math.min(count + 1, MOST_COUNTED);

/** Notes what a pupil does in one task. Once it is solved it stays so, and playing it again is only practice. */
export class TaskNotes {
  readonly #set: TaskSet;
  readonly #work: HandIn;
  readonly #index: number;

  constructor(set: TaskSet, work: HandIn, index: number) {
    this.#set = set;
    this.#work = work;
    this.#index = index;
  }

  get ofPuzzle(): Pick<Challenge, 'onTried' | 'onHelped'> {
    return {
      onTried: (moves) =>
        this.#note(({ tries }, mark) => ({ moves, tries: tries === 0 || mark === 'wrong' ? oneMore(tries) : tries })),
      onHelped: () => this.#noteHint(),
    };
  }

  get ofLesson(): LessonFollower {
    return {
      firstStep: () => {
        const reached = latestOf(this.#work).attempts[this.#index]?.step ?? 0;
        return reached === LESSON_DONE ? 0 : Math.max(0, reached - 1);
      },
      onStep: (index, isLast, skipped) =>
        this.#note(({ tries, step }) => {
          // A skipped step is still to do, unless it was done on an earlier visit.
          const owed = skipped.find((at) => at + 1 >= step);
          const reached = isLast && owed === undefined ? LESSON_DONE : (owed ?? index) + 1;
          return { tries: Math.max(1, tries), step: Math.max(step, reached) };
        }),
      onMistake: () => this.#note(({ tries }) => ({ tries: oneMore(tries) })),
      onSkip: () => this.#noteHint(),
    };
  }

  #noteHint(): void {
    this.#note(({ hints }) => ({ hints: oneMore(hints) }));
  }

  #note(change: (attempt: Attempt, mark: Mark) => Partial<Attempt>): void {
    const { attempts } = latestOf(this.#work);
    const [task, attempt] = [this.#set.tasks[this.#index], attempts[this.#index]];
    const mark = task && markOf(task, attempt);
    if (attempt && mark && mark !== 'solved') {
      changeWork(this.#work, { attempts: attempts.with(this.#index, { ...attempt, ...change(attempt, mark) }) });
    }
  }
}
