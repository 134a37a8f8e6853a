import { ClipboardList } from 'lucide-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { keepSet } from '../../../classroom/kept.ts';
import { FIGURES, READY_TASKS, STAGES } from '../../../classroom/plan.ts';
import { QrCode } from '../../kit/LinkCard.tsx';
import { Paper, PrintButton, Sheet } from '../../kit/paper.tsx';
import { layScreen } from '../../state/navigation.ts';
import { ClassPage, linkToSet } from './parts.tsx';
import { setScreen } from './SetPage.tsx';
import { nameOfTask } from './words.ts';
import './sheets.css';

const QUESTIONS = ['states', 'faces', 'falls', 'oneBore', 'starting'] as const;

function Questions({ part }: { readonly part: 'ask' | 'answer' }): ReactElement {
  const { t } = useTranslation();
  const values = { ...FIGURES, mode: t('block.mode.capture.name') };
  return (
    <ol>
      {QUESTIONS.map((name) => (
        <li key={name}>{t(`classroom.plan.question.${name}.${part}`, values)}</li>
      ))}
    </ol>
  );
}

/** A sheet for the teacher, and one to copy for the class. */
export function PlanPage(): ReactElement {
  const { t } = useTranslation();
  const set = { title: t('classroom.plan.setTitle'), tasks: READY_TASKS };
  const minutesOf = (count: number): number => STAGES.slice(0, count).reduce((sum, { minutes }) => sum + minutes, 0);
  const openSet = (): void => {
    keepSet('made', set);
    layScreen(setScreen(set));
  };
  const foot = (
    <>
      <button type="button" className="button" onClick={openSet}>
        <ClipboardList aria-hidden />
        {t('classroom.plan.use')}
      </button>
      <PrintButton isPrimary />
    </>
  );
  return (
    <ClassPage title={t('classroom.plan.title')} foot={foot} look="paper">
      <Paper>
        <Sheet title={t('classroom.plan.heading', { minutes: minutesOf(STAGES.length) })} className="plan">
          <QrCode link={linkToSet(set)} />
          <p>{t('classroom.plan.aim')}</p>
          <p>{t('classroom.plan.needs')}</p>
          <h4>{t('classroom.plan.course')}</h4>
          <dl>
            {STAGES.map(({ name }, index) => (
              <div key={name}>
                <dt>{t('classroom.plan.minutes', { from: minutesOf(index), to: minutesOf(index + 1) })}</dt>
                <dd>{t(`classroom.plan.stage.${name}`)}</dd>
              </div>
            ))}
          </dl>
          <h4>{t('classroom.plan.set', { title: set.title })}</h4>
          <ol className="plan-set">
            {READY_TASKS.map((task) => (
              <li key={nameOfTask(t, task)}>{nameOfTask(t, task)}</li>
            ))}
          </ol>
          <h4>{t('classroom.plan.answer')}</h4>
          <Questions part="answer" />
        </Sheet>
        <Sheet title={t('classroom.plan.ask')} className="questions">
          <p className="sheet-blank">{t('classroom.paper.name')}</p>
          <Questions part="ask" />
        </Sheet>
      </Paper>
    </ClassPage>
  );
}
