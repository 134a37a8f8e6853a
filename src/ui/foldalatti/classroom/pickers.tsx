// The three sources of a set's tasks.
import { Dices, Pencil } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { keyOf, listedTasks, MOST_TASKS, ownTask, type Task } from '../../../classroom/taskSet.ts';
import { shuffled } from '../../../device/chance.ts';
import { solveInWorker } from '../../../device/think.ts';
import { isSamePosition, type KeptDraft, keptDrafts } from '../../../learning/editedDraft.ts';
import { COURSE_LESSONS } from '../../../lessons/course.ts';
import { MOST_TURNS } from '../../../players/foldalatti/forced.ts';
import { recordOfDraft } from '../../../puzzles/draft.ts';
import { LONGEST_QUESTION } from '../../../puzzles/link.ts';
import type { Mode } from '../../../rules/foldalatti/modes.ts';
import { boresOf } from '../../../rules/foldalatti/start.ts';
import { isolate } from '../../../words/isolate.ts';
import type { Wording } from '../../../words/texts.ts';
import { Switch } from '../../kit/fields.tsx';
import { whileLoading } from '../../kit/loading.tsx';
import { notify } from '../../kit/notices.tsx';
import { goTo } from '../../state/lazyParts.ts';
import { ModeSelect } from '../chooser/ModeSelect.tsx';
import { describeFault, describeRules } from '../editor/editor.ts';
import { BlockDiagram } from './BlockDiagram.tsx';
import '../learn/path.css';

export interface Picking {
  readonly chosen: readonly Task[];
  /** Those that the set has already are passed over. */
  add(tasks: readonly Task[]): void;
  remove(task: Task): void;
}

function isChosen({ chosen }: Picking, task: Task): boolean {
  return chosen.some((other) => keyOf(other) === keyOf(task));
}

function toggle(picking: Picking, task: Task): void {
  isChosen(picking, task) ? picking.remove(task) : picking.add([task]);
}

const COUNTS = Array.from({ length: MOST_TASKS }, (_, index) => index + 1);

export function PuzzlePicker(picking: Picking): ReactElement {
  const { t } = useTranslation();
  const [mode, setMode] = useState<Mode>('capture');
  const [count, setCount] = useState(5);
  const [wanted, setWanted] = useState(2);
  const puzzles = listedTasks(mode);
  const lengths = [...new Set(puzzles.map(({ within }) => within))];
  const length = lengths.includes(wanted) ? wanted : Math.max(...lengths);
  const ofLength = puzzles.filter(({ within }) => within === length);
  const free = ofLength.filter((task) => !isChosen(picking, task));

  function draw(): void {
    const drawn = shuffled(free).slice(0, count);
    notify(
      drawn.length < count
        ? { kind: 'news', text: (say) => say('classroom.make.fewer', { left: drawn.length }) }
        : null,
    );
    picking.add(drawn.sort((one, other) => one.number - other.number));
  }

  return (
    <>
      <div className="class-fields">
        <ModeSelect mode={mode} onChange={setMode} />
        <label className="field">
          {t('classroom.make.length')}
          <select value={length} onChange={({ target }) => setWanted(Number(target.value))}>
            {lengths.map((within) => (
              <option key={within} value={within}>
                {t('block.score.moves', { count: within })}
              </option>
            ))}
          </select>
        </label>
      </div>
      <fieldset className="path-choices">
        <legend>{t('classroom.make.pick')}</legend>
        {ofLength.map((task) => (
          <button
            key={task.id}
            type="button"
            aria-label={t('learn.puzzle.number', { number: task.number })}
            aria-pressed={isChosen(picking, task)}
            data-done={isChosen(picking, task) || undefined}
            onClick={() => toggle(picking, task)}
          >
            {task.number}
          </button>
        ))}
      </fieldset>
      <div className="class-fields">
        <label className="field">
          {t('classroom.make.count')}
          <select value={count} onChange={({ target }) => setCount(Number(target.value))}>
            {COUNTS.filter((number) => number <= Math.max(ofLength.length, count)).map((number) => (
              <option key={number}>{number}</option>
            ))}
          </select>
        </label>
        <button type="button" className="button" onClick={draw}>
          <Dices aria-hidden />
          {t('classroom.make.draw')}
        </button>
      </div>
    </>
  );
}

export function LessonPicker(picking: Picking): ReactElement {
  const { t } = useTranslation();
  return (
    <div>
      {COURSE_LESSONS.map((id) => (
        <Switch
          key={id}
          label={t(`lesson.${id}.name`)}
          note={t(`lesson.${id}.about`)}
          checked={isChosen(picking, { is: 'lesson', id })}
          onChange={() => toggle(picking, { is: 'lesson', id })}
        />
      ))}
    </div>
  );
}

/** The task that a draft makes, or why it makes none. */
async function proven(draft: KeptDraft): Promise<Task | Wording> {
  try {
    const solution = await whileLoading(solveInWorker(recordOfDraft(draft), new AbortController().signal));
    return solution
      ? ownTask(draft, solution.within, draft.question.trim().slice(0, LONGEST_QUESTION))
      : (t) => t('learn.puzzle.unsolvable', { most: MOST_TURNS });
  } catch {
    return (t) => t('page.notice.stalled');
  }
}

function DraftRow({ draft, add, chosen }: { readonly draft: KeptDraft } & Picking): ReactElement {
  const { t } = useTranslation();
  const [refusal, setRefusal] = useState<{ why: Wording } | null>(null);
  const fault = describeFault(t, draft, 'puzzle') ?? refusal?.why(t);
  const taken = !fault && chosen.some((task) => task.is === 'own' && isSamePosition(task.draft, draft));
  const take = async (): Promise<void> => {
    const task = await proven(draft);
    typeof task === 'function' ? setRefusal({ why: task }) : add([task]);
  };
  return (
    <li className="task-row">
      <span className="task-picture" aria-hidden>
        <BlockDiagram bores={boresOf(draft)} />
      </span>
      <span aria-live="polite">
        <strong>{describeRules(t, draft)}</strong> <small>{fault ?? isolate(draft.question)}</small>
      </span>
      {taken && <small className="lesson-done">{t('classroom.make.inSet')}</small>}
      {!fault && !taken && (
        <button type="button" className="button primary" onClick={take}>
          {t('classroom.make.add')}
        </button>
      )}
    </li>
  );
}

export function OwnPicker(picking: Picking): ReactElement {
  const { t } = useTranslation();
  return (
    <>
      <small>{t('classroom.make.ownAbout')}</small>
      <ul className="task-list">
        {keptDrafts().map((draft) => (
          <DraftRow key={JSON.stringify(draft)} draft={draft} {...picking} />
        ))}
      </ul>
      <button type="button" className="button" onClick={() => goTo('editor')}>
        <Pencil aria-hidden />
        {t('classroom.make.toEditor')}
      </button>
    </>
  );
}
