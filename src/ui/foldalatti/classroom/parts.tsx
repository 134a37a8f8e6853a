// What the classroom's pages share.
import { GraduationCap } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { deleteSet, isStored, useKept } from '../../../classroom/kept.ts';
import { addressOfSet, idOfSet, startOfTask, type Task, type TaskSet } from '../../../classroom/taskSet.ts';
import { Dialog, DialogBody } from '../../kit/Dialog.tsx';
import { ConfirmButton } from '../../kit/fields.tsx';
import { leaveScreen } from '../../state/navigation.ts';
import { addressWith } from '../../state/sharing.ts';
import { BlockDiagram } from './BlockDiagram.tsx';
import { aboutTask, nameOfTask } from './words.ts';
import '../../screens/learn/cards.css';
import './classroom.css';

export interface SetProps {
  readonly set: TaskSet;
}

/** The teacher's page of a set. */
export function addressOfOwnSet(set: TaskSet): string {
  return `class/set/${idOfSet(set).toString(36)}`;
}

export function linkToSet(set: TaskSet): string {
  return addressWith(`#${addressOfSet(set)}`);
}

interface ClassPageProps {
  readonly title: string;
  readonly children: ReactNode;
  /** Buttons that stay in view. */
  readonly foot?: ReactNode;
  /** `paper` is wide too, and holds only sheets to read. */
  readonly look?: 'usual' | 'wide' | 'paper';
}

export function ClassPage({ title, children, foot, look = 'usual' }: ClassPageProps): ReactElement {
  const { t } = useTranslation();
  const isSafe = useKept(isStored);
  return (
    <Dialog title={title} size={look === 'usual' ? look : 'whole'} className="class-page">
      <DialogBody textOnly={look === 'paper'}>
        {!isSafe && (
          <p className="warning" role="alert">
            {t('classroom.unstored')}
          </p>
        )}
        {children}
      </DialogBody>
      {foot && <div className="dialog-foot class-foot">{foot}</div>}
    </Dialog>
  );
}

/** Deletes the set of the page in view, after asking, and leaves that page. */
export function DeleteSet({ set, list }: SetProps & { readonly list: 'made' | 'given' }): ReactElement {
  const { t } = useTranslation();
  const deleteAll = (): void => {
    leaveScreen();
    deleteSet(list, set);
  };
  return (
    <div className="row">
      <ConfirmButton
        label={t('classroom.set.delete')}
        question={t('page.saves.deleteForGood')}
        warning={t(`classroom.${list === 'made' ? 'set' : 'pupil'}.deleteWarning`)}
        onConfirm={deleteAll}
      />
    </div>
  );
}

export function TaskPicture({ task }: { readonly task: Task }): ReactElement {
  return (
    <span className="task-picture" aria-hidden>
      {task.is === 'lesson' ? <GraduationCap /> : <BlockDiagram bores={startOfTask(task).bores} />}
    </span>
  );
}

interface TaskRowProps {
  readonly task: Task;
  readonly number: number;
  readonly children?: ReactNode;
}

export function TaskRow({ task, number, children }: TaskRowProps): ReactElement {
  const { t } = useTranslation();
  return (
    <li className="task-row">
      <TaskPicture task={task} />
      <span>
        <strong>{`${number}. ${nameOfTask(t, task)}`}</strong> <small>{aboutTask(t, task)}</small>
      </span>
      {children}
    </li>
  );
}
