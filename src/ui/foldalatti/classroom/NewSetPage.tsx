import { ArrowUp, Link, X } from 'lucide-react';
import { type ReactElement, useRef } from 'react';
import { useTranslation } from 'react-i18next';
import { draftIn, EMPTY_SET, keepDraft, keepSet, setsIn, useKept } from '../../../classroom/kept.ts';
import { LONGEST_LINK } from '../../../classroom/packing.ts';
import {
  idOfSet,
  keyOf,
  LONGEST_TITLE,
  MOST_TASKS,
  packSet,
  type Task,
  type TaskSet,
} from '../../../classroom/taskSet.ts';
import { lettersOf } from '../../../words/isolate.ts';
import { Fold } from '../../kit/fields.tsx';
import { notify } from '../../kit/notices.tsx';
import { layScreen } from '../../state/navigation.ts';
import { ClassPage, TaskRow } from './parts.tsx';
import { LessonPicker, OwnPicker, type Picking, PuzzlePicker } from './pickers.tsx';
import { setScreen } from './SetPage.tsx';
import { nameOfTask } from './words.ts';

function refuse(why: 'tooMany' | 'tooLong' | 'noTitle' | 'sameTitle' | 'noTasks'): void {
  notify({ kind: 'error', text: (t) => t(`classroom.make.${why}`, { most: MOST_TASKS }) });
}

/** It starts from what is stored, as a puzzle is added only once it has been proven. */
function changeDraft(change: (draft: TaskSet) => Partial<TaskSet>): void {
  const before = draftIn(useKept.getState());
  const draft = { ...before, ...change(before) };
  if (draft.tasks.length > MOST_TASKS) {
    refuse('tooMany');
  }
  const fitting = { ...draft, tasks: draft.tasks.slice(0, MOST_TASKS) };
  packSet(fitting).length > LONGEST_LINK ? refuse('tooLong') : keepDraft(fitting);
}

function add(added: readonly Task[]): void {
  changeDraft(({ tasks }) => ({
    tasks: [...new Map([...tasks, ...added].map((task) => [keyOf(task), task])).values()],
  }));
}

function remove(task: Task): void {
  changeDraft(({ tasks }) => ({ tasks: tasks.filter((other) => keyOf(other) !== keyOf(task)) }));
}

function ChosenTasks({ chosen }: Picking): ReactElement {
  const { t } = useTranslation();
  const moveUp = (task: Task, index: number): void =>
    changeDraft(() => ({ tasks: chosen.toSpliced(index, 1).toSpliced(index - 1, 0, task) }));
  return (
    <section className="stack" aria-label={t('classroom.make.inSet')}>
      <h3>{t('classroom.make.inSet')}</h3>
      {chosen.length === 0 && <small>{t('classroom.make.noTasks')}</small>}
      <ol className="task-list">
        {chosen.map((task, index) => (
          <TaskRow key={keyOf(task)} task={task} number={index + 1}>
            {index > 0 && (
              <button
                type="button"
                className="round plain"
                aria-label={t('classroom.make.up', { name: nameOfTask(t, task) })}
                onClick={() => moveUp(task, index)}
              >
                <ArrowUp aria-hidden />
              </button>
            )}
            <button
              type="button"
              className="round plain"
              aria-label={t('classroom.remove', { name: nameOfTask(t, task) })}
              onClick={() => remove(task)}
            >
              <X aria-hidden />
            </button>
          </TaskRow>
        ))}
      </ol>
    </section>
  );
}

export function NewSetPage(): ReactElement {
  const { t } = useTranslation();
  const { title, tasks } = draftIn(useKept());
  const titleField = useRef<HTMLInputElement>(null);
  const picking: Picking = { chosen: tasks, add, remove };

  function make(): void {
    const set = { title: title.trim(), tasks };
    const isTaken = setsIn('made').some((other) => other.title === set.title && idOfSet(other) !== idOfSet(set));
    if (tasks.length === 0) {
      refuse('noTasks');
    } else if (isTaken || !lettersOf(title)) {
      refuse(isTaken ? 'sameTitle' : 'noTitle');
      titleField.current?.focus();
    } else {
      keepSet('made', set);
      keepDraft(EMPTY_SET);
      layScreen(setScreen(set), 'instead');
    }
  }

  const foot = (
    <>
      <span aria-live="polite">{t('classroom.make.chosen', { count: tasks.length })}</span>
      <button type="button" className="button primary" onClick={make}>
        <Link aria-hidden />
        {t('classroom.make.done')}
      </button>
    </>
  );
  return (
    <ClassPage title={t('classroom.make.title')} foot={foot} look="wide">
      <div className="class-columns">
        <div className="stack">
          <label className="field">
            {t('classroom.make.name')}
            <input
              ref={titleField}
              type="text"
              maxLength={LONGEST_TITLE}
              value={title}
              onChange={({ target }) => changeDraft(() => ({ title: target.value.slice(0, LONGEST_TITLE) }))}
            />
          </label>
          <Fold title={t('learn.path.toPuzzles')} startsOpen>
            <PuzzlePicker {...picking} />
          </Fold>
          <Fold title={t('classroom.make.lessons')}>
            <LessonPicker {...picking} />
          </Fold>
          <Fold title={t('classroom.make.own')}>
            <OwnPicker {...picking} />
          </Fold>
        </div>
        <ChosenTasks {...picking} />
      </div>
    </ClassPage>
  );
}
