import { Eye } from 'lucide-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { useStore } from 'zustand';
import { useGameState } from '../games/activeGame.ts';
import type { LessonProps } from './lessonRun.ts';

/** The step's one sentence and, for those who cannot see it, what is lit. */
export function LessonPrompt({ run }: LessonProps): ReactElement {
  const { t } = useTranslation();
  const { step, game } = useStore(run.attempt);
  const { view } = useGameState(game).shown;
  const { say, task } = step;
  const places = run.lessonUi.describeLit?.(t, step, view);
  return (
    <>
      {task.type === 'watch' && (
        <>
          <span className="watch">
            <Eye aria-hidden />
            {t('lesson.watch')}
          </span>{' '}
        </>
      )}
      {t(say)}
      {places && <span className="unseen"> {t('lesson.lit', { places })}</span>}
    </>
  );
}
