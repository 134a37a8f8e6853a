import { BookOpen, Check, ChevronRight } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { noteStep, useProgress } from '../../../learning/progress.ts';
import type { LessonId } from '../../../lessons/topics.ts';
import type { GameId } from '../../../rules/game.ts';
import { goTo } from '../../state/lazyParts.ts';
import { lessonAddress, rulesAddress } from '../../state/navigation.ts';

function DoneMark(): ReactElement {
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
  readonly id: LessonId;
  /** In place of the lesson's name. */
  readonly title?: string;
}

export function LessonCard({ id, picture, next, title }: LessonCardProps): ReactElement {
  const { t } = useTranslation();
  const { reached, done } = useProgress();
  const isDone = done.includes(id);
  // A finished lesson begins anew, wherever it was last looked at.
  const index = isDone ? 0 : (reached[id] ?? 0);
  const open = (): void => {
    if (isDone) {
      noteStep(id, 0, false);
    }
    goTo(lessonAddress(id));
  };
  return (
    <PathCard
      picture={picture}
      title={title ?? t(`lesson.${id}.name`)}
      about={t(`lesson.${id}.about`)}
      next={next}
      done={isDone}
      action={index > 0 ? t('lesson.list.resume', { at: index + 1 }) : undefined}
      onPress={open}
    />
  );
}

/** The way from Learn to a game's rules. */
export function RulesCard({ game }: { readonly game: GameId }): ReactElement {
  const { t } = useTranslation();
  return (
    <PathCard
      picture={<BookOpen aria-hidden />}
      title={t('page.rules')}
      about={t(`lesson.list.rules.${game}`)}
      onPress={() => goTo(rulesAddress(game))}
    />
  );
}
