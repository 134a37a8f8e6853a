import { CirclePlay } from 'lucide-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import type { Topic } from '../../lessons/topics.ts';
import { lessonName } from '../games/lessonName.ts';
import { openLesson } from './openLesson.ts';
import './showMe.css';

export function ShowMe({ topic }: { readonly topic: Topic }): ReactElement {
  const { t } = useTranslation();
  return (
    <button
      type="button"
      className="show-me"
      aria-label={t('lesson.showMeOf', { topic: lessonName(t, topic) })}
      onClick={() => openLesson(topic)}
    >
      <CirclePlay aria-hidden />
      {t('lesson.showMe')}
    </button>
  );
}
