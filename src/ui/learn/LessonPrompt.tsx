import { Eye } from 'lucide-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { listPlaces } from '../foldalatti/places.ts';
import { usePlace } from './course.ts';

/** The step's one sentence and, for those who cannot see it, what is lit. */
export function LessonPrompt(): ReactElement | null {
  const { t } = useTranslation();
  const attempt = usePlace((state) => state.place?.attempt);
  if (!attempt) {
    return null;
  }
  const { say, lit, task } = attempt.step;
  const holes = task.type === 'move' ? (lit?.top ?? []) : [];
  const places = listPlaces(t, holes);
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
