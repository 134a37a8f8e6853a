import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { useStore } from 'zustand';
import { lessonName } from '../games/lessonName.ts';
import type { LessonProps } from './lessonRun.ts';
import { VisitHeader } from './VisitHeader.tsx';

export function LessonHeader({ run }: LessonProps): ReactElement {
  const { t } = useTranslation();
  const { index, game } = useStore(run.attempt);
  const [at, total] = [index + 1, run.lesson.steps.length];
  return (
    <VisitHeader
      game={game}
      title={lessonName(t, run.id)}
      note={t('lesson.step', { at, total })}
      progress={[at, total]}
    />
  );
}
