import { Check, ChevronRight } from 'lucide-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { COURSE, LEADING } from '../../lessons/course.ts';
import { HOUSE_RULES, type Leading, type Topic, VARIATIONS } from '../../lessons/topics.ts';
import { MODE_NAMES } from '../../rules/foldalatti/modes.ts';
import { Fold } from '../controls/Fold.tsx';
import { Dialog, DialogBody } from '../dialogs/Dialog.tsx';
import { ModePicture } from '../foldalatti/chooser/ModePicture.tsx';
import { GamePicture } from '../games/GamePicture.tsx';
import { lessonName } from './lessonName.ts';
import { openLesson } from './openLesson.ts';
import { useProgress } from './progress.ts';
import { ShowMe } from './ShowMe.tsx';
import './learnDialog.css';

function LessonPicture({ id }: { readonly id: Leading }): ReactElement {
  const { game, options } = COURSE[id].record;
  const mode = MODE_NAMES.find((name) => name === options.mode);
  return mode ? <ModePicture mode={mode} /> : <GamePicture game={game} />;
}

function DoneMark(): ReactElement {
  const { t } = useTranslation();
  return (
    <span className="lesson-done">
      <Check aria-hidden />
      {t('lesson.done')}
    </span>
  );
}

function LessonCard({ id }: { readonly id: Leading }): ReactElement {
  const { t } = useTranslation();
  const { reached, done } = useProgress();
  const index = reached[id] ?? 0;
  const isNext = LEADING.find((lesson) => !done.includes(lesson)) === id;
  return (
    <button type="button" className="lesson-card" data-next={isNext || undefined} onClick={() => openLesson(id)}>
      <LessonPicture id={id} />
      <span>
        <strong>{lessonName(t, id)}</strong> <small>{t(`lesson.${id}.about`)}</small>{' '}
        {done.includes(id) && <DoneMark />} {index > 0 && <b>{t('lesson.list.resume', { at: index + 1 })}</b>}
        {index === 0 && isNext && <b>{t('lesson.list.start')}</b>}
      </span>
      <ChevronRight aria-hidden />
    </button>
  );
}

function Topics({ title, topics }: { readonly title: string; readonly topics: readonly Topic[] }): ReactElement {
  const { t } = useTranslation();
  const done = useProgress((progress) => progress.done);
  return (
    <Fold title={title}>
      <ul className="lesson-topics">
        {topics.map((topic) => (
          <li key={topic}>
            <span>{lessonName(t, topic)}</span>
            {done.includes(topic) && <DoneMark />}
            <ShowMe topic={topic} />
          </li>
        ))}
      </ul>
    </Fold>
  );
}

export default function LearnDialog(): ReactElement {
  const { t } = useTranslation();
  return (
    <Dialog title={t('page.learn')}>
      <DialogBody>
        <p>{t('lesson.list.intro')}</p>
        {LEADING.map((id) => (
          <LessonCard key={id} id={id} />
        ))}
        <Topics title={t('lesson.list.modes')} topics={[...MODE_NAMES, ...VARIATIONS]} />
        <Topics title={t('lesson.list.houseRules')} topics={HOUSE_RULES} />
      </DialogBody>
    </Dialog>
  );
}
