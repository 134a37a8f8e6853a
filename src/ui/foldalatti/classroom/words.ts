// Tasks, attempts and hand-ins in words.
import type { TFunction } from 'i18next';
import { MOST_PUPILS, type PupilRow, type Receipt } from '../../../classroom/collecting.ts';
import type { Attempt } from '../../../classroom/handIn.ts';
import { countSolved, type Mark } from '../../../classroom/marking.ts';
import { LONGEST_LINK } from '../../../classroom/packing.ts';
import { startOfTask, type Task, type TaskSet } from '../../../classroom/taskSet.ts';
import { describeTask } from '../../../learning/challenges.ts';
import { isolate } from '../../../words/isolate.ts';
import { describeOptions } from '../gameUi.ts';

export function nameOfTask(t: TFunction, task: Task): string {
  if (task.is === 'lesson') {
    return t('classroom.task.lesson', { name: t(`lesson.${task.id}.name`) });
  }
  const mode = describeOptions(t, startOfTask(task).options);
  return task.is === 'listed' ? t('classroom.task.listed', { mode, number: task.number }) : mode;
}

export function aboutTask(t: TFunction, task: Task): string {
  if (task.is === 'lesson') {
    return t(`lesson.${task.id}.about`);
  }
  const { options, mover } = startOfTask(task);
  const question = task.is === 'own' ? isolate(task.question) : '';
  return `${question} ${describeTask(t, options.mode, mover, task.within)}`.trim();
}

export function describeAttempt(t: TFunction, mark: Mark, { tries, hints }: Attempt): string {
  const counts = [
    tries > 0 && t('classroom.tries', { count: tries }),
    hints > 0 && t('classroom.hints', { count: hints }),
  ];
  return [t(`classroom.mark.${mark}`), ...counts].filter(Boolean).join(', ');
}

/** For a spreadsheet: a row for each pupil, and three columns for each task. */
export function tableOf(t: TFunction, { tasks }: TaskSet, rows: readonly PupilRow[]): (string | number)[][] {
  const heads = tasks.flatMap((task, index) => [
    `${t('classroom.task.number', { number: index + 1 })}: ${nameOfTask(t, task)}`,
    t('classroom.table.triesOf', { number: index + 1 }),
    t('classroom.table.hintsOf', { number: index + 1 }),
  ]);
  return [
    [t('classroom.table.pupil'), t('classroom.table.solved'), ...heads],
    ...rows.map(({ label, marks, handIn }) => [
      label,
      countSolved(marks),
      ...handIn.attempts.flatMap(({ tries, hints }, at) => [
        t(`classroom.mark.${marks[at] ?? 'untried'}`),
        tries,
        hints,
      ]),
    ]),
  ];
}

function nameIn(t: TFunction, receipt: Receipt): string {
  const name = isolate(receipt.name) || t('classroom.noName');
  const knownAs = receipt.set && receipt.knownAs;
  return knownAs ? t('classroom.receipt.knownAs', { name, other: isolate(knownAs) }) : name;
}

export function describeRefused(t: TFunction, receipt: Extract<Receipt, { number: number }>, isAlone: boolean): string {
  const values = { name: nameIn(t, receipt), number: receipt.number };
  const who = isAlone ? t('classroom.receipt.whose', values) : t('classroom.receipt.which', values);
  return `${who} ${t(`classroom.refused.${receipt.is}`, { longest: LONGEST_LINK, most: MOST_PUPILS })}`;
}

/** Those that fared alike share a sentence. */
export function describeTaken(t: TFunction, receipts: readonly Receipt[], isHere: (set: TaskSet) => boolean): string[] {
  const groups = new Map<string, { first: Extract<Receipt, { set: TaskSet }>; names: string[] }>();
  for (const receipt of receipts) {
    if (receipt.set) {
      const key = isHere(receipt.set) ? receipt.is : `set ${receipt.set.title}`;
      const { first = receipt, names = [] } = groups.get(key) ?? {};
      groups.set(key, { first, names: [...names, nameIn(t, receipt)] });
    }
  }
  return [...groups.values()].map(({ first: { is, set }, names }) =>
    t(`classroom.receipt.${isHere(set) ? is : 'otherSet'}`, { names: names.join(', '), title: isolate(set.title) }),
  );
}
