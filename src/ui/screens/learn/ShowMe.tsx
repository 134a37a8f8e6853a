import { CirclePlay } from 'lucide-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { lessonName, type Topic } from '../../../lessons/topics.ts';
import { lessonAddress } from '../../state/navigation.ts';
import { goTo } from '../addresses.ts';
import './cards.css';

export function ShowMe({ topic }: { readonly topic: Topic }): ReactElement {
  const { t } = useTranslation();
  return (
    <button
      type="button"
      className="show-me"
      aria-label={t('lesson.showMeOf', { topic: lessonName(t, topic) })}
      onClick={() => goTo(lessonAddress(topic))}
    >
      <CirclePlay aria-hidden />
      {t('lesson.showMe')}
    </button>
  );
}
