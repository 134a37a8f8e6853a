import { X } from 'lucide-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { useStore } from 'zustand';
import { useShortcut } from '../controls/useShortcut.ts';
import { leaveVisit } from '../navigation/navigation.ts';
import { lessonName } from './lessonName.ts';
import type { LessonProps } from './lessonRun.ts';

export function LessonHeader({ run }: LessonProps): ReactElement {
  const { t } = useTranslation();
  const { index, game } = useStore(run.attempt);
  const total = run.lesson.steps.length;
  useShortcut('escape', leaveVisit);
  return (
    <>
      <button type="button" className="button stacked" onClick={leaveVisit}>
        <X aria-hidden />
        {t('lesson.leave')}
      </button>
      <div className="goal lesson-title">
        <h1>{lessonName(t, run.id)}</h1>
        <small>{t('lesson.step', { at: index + 1, total })}</small>
        <progress aria-hidden max={total} value={index + 1} />
      </div>
      <div className="scores">
        <game.gameUi.Scores game={game} />
      </div>
    </>
  );
}
