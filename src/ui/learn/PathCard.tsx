import { Check, ChevronRight } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Leading } from '../../lessons/topics.ts';
import { lessonName } from '../games/lessonName.ts';
import { openLesson } from './openLesson.ts';
import { useProgress } from './progress.ts';

export function DoneMark(): ReactElement {
  const { t } = useTranslation();
  return (
    <span className="lesson-done">
      <Check aria-hidden />
      {t('lesson.done')}
    </span>
  );
}

interface PathCardProps {
  readonly picture?: ReactNode;
  readonly title: string;
  readonly about: string;
  /** It is the one thing to do next. */
  readonly next?: boolean;
  readonly done?: boolean;
  /** What a press does, where that is worth saying. */
  readonly action?: string;
  readonly onPress: () => void;
}

/** One thing to do, in Learn. */
export function PathCard({ picture, title, about, next, done, action, onPress }: PathCardProps): ReactElement {
  return (
    <button type="button" className="lesson-card" data-next={next || undefined} onClick={onPress}>
      {picture}
      <span>
        <strong>{title}</strong> <small>{about}</small> {done && <DoneMark />} {action && <b>{action}</b>}
      </span>
      <ChevronRight aria-hidden />
    </button>
  );
}

interface LessonCardProps extends Pick<PathCardProps, 'picture' | 'next'> {
  readonly id: Leading;
  /** In place of the lesson's name. */
  readonly title?: string;
}

export function LessonCard({ id, picture, next, title }: LessonCardProps): ReactElement {
  const { t } = useTranslation();
  const { reached, done } = useProgress();
  const index = reached[id] ?? 0;
  return (
    <PathCard
      picture={picture}
      title={title ?? lessonName(t, id)}
      about={t(`lesson.${id}.about`)}
      next={next}
      done={done.includes(id)}
      action={index > 0 ? t('lesson.list.resume', { at: index + 1 }) : undefined}
      onPress={() => openLesson(id)}
    />
  );
}
