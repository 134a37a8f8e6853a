import { Check, Ellipsis, Lightbulb, type LucideIcon, Minus, RotateCcw, X } from 'lucide-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import type { PupilRow } from '../../../classroom/collecting.ts';
import { UNTRIED } from '../../../classroom/handIn.ts';
import { countSolved, type Mark } from '../../../classroom/marking.ts';
import { keyOf, type PuzzleTask, startOfTask, type Task } from '../../../classroom/taskSet.ts';
import { MODES } from '../../../rules/foldalatti/modes.ts';
import { isolate } from '../../../words/isolate.ts';
import { openScreen } from '../../state/lazyParts.ts';
import type { SetProps } from './parts.tsx';
import { describeAttempt, nameOfTask } from './words.ts';

const MARKS = ['solved', 'wrong', 'begun', 'untried'] as const;
const ICONS: Readonly<Record<Mark, LucideIcon>> = { solved: Check, wrong: X, begun: Ellipsis, untried: Minus };

function MarkIcon({ mark }: { readonly mark: Mark }): ReactElement {
  const Icon = ICONS[mark];
  return <Icon aria-hidden />;
}

function analyse(task: PuzzleTask, name: string, moves: readonly string[]): void {
  const { options, mover } = startOfTask(task);
  const record = { ...task.record, seats: { [MODES[options.mode].solo ? 'solo' : mover]: { name } }, moves };
  void openScreen(import('../../screens/analysis/opening.ts').then(({ analysisOfRecord }) => analysisOfRecord(record)));
}

interface CellProps {
  readonly row: PupilRow;
  readonly task: Task;
  readonly index: number;
}

function Cell({ row: { label, handIn, marks }, task, index }: CellProps): ReactElement {
  const { t } = useTranslation();
  const [mark, attempt] = [marks[index] ?? 'untried', handIn.attempts[index] ?? UNTRIED];
  const { tries, hints, moves } = attempt;
  const words = describeAttempt(t, mark, attempt);
  const picture = (
    <>
      <MarkIcon mark={mark} />
      <small>
        {tries > 1 && (
          <span>
            <RotateCcw aria-hidden />
            {tries}
          </span>
        )}
        {hints > 0 && (
          <span>
            <Lightbulb aria-hidden />
            {hints}
          </span>
        )}
      </small>
    </>
  );
  return (
    <td>
      {task.is !== 'lesson' && moves.length > 0 ? (
        <button
          type="button"
          data-mark={mark}
          title={words}
          aria-label={`${isolate(label)}, ${t('classroom.task.number', { number: index + 1 })}: ${words}`}
          onClick={() => analyse(task, handIn.name, moves)}
        >
          {picture}
        </button>
      ) : (
        <span role="img" data-mark={mark} title={words} aria-label={words}>
          {picture}
        </span>
      )}
    </td>
  );
}

/** Pupils by tasks. */
export function ResultsTable({
  set: { tasks },
  rows,
}: SetProps & { readonly rows: readonly PupilRow[] }): ReactElement {
  const { t } = useTranslation();
  return (
    <>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: with the focus, keys can scroll it. */}
      <section className="results" aria-label={t('classroom.table.title')} tabIndex={0}>
        <table>
          <thead>
            <tr>
              <th scope="col">{t('classroom.table.pupil')}</th>
              {tasks.map((task, index) => (
                <th key={keyOf(task)} scope="col" title={nameOfTask(t, task)}>
                  {index + 1}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rows.map((row) => (
              <tr key={row.handIn.pupil}>
                <th scope="row">
                  <bdi>{isolate(row.label)}</bdi> <small>{`${countSolved(row.marks)}/${tasks.length}`}</small>
                </th>
                {tasks.map((task, index) => (
                  <Cell key={keyOf(task)} {...{ row, task, index }} />
                ))}
              </tr>
            ))}
          </tbody>
          <tfoot>
            <tr>
              <th scope="row">{t('classroom.table.solved')}</th>
              {tasks.map((task, index) => (
                <td key={keyOf(task)}>{countSolved(rows.map(({ marks }) => marks[index]))}</td>
              ))}
            </tr>
          </tfoot>
        </table>
      </section>
      <p className="results-legend">
        {MARKS.map((mark) => (
          <small key={mark}>
            <MarkIcon mark={mark} />
            {t(`classroom.mark.${mark}`)}
          </small>
        ))}
        <small>
          <RotateCcw aria-hidden />
          {t('classroom.table.tries')}
        </small>
        <small>
          <Lightbulb aria-hidden />
          {t('classroom.table.hints')}
        </small>
      </p>
      <small>{t('classroom.table.about')}</small>
    </>
  );
}
