import { X } from 'lucide-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { isBareBlock } from '../../lessons/lesson.ts';
import { useShortcut } from '../controls/useShortcut.ts';
import { usePlace } from './course.ts';
import { lessonName } from './lessonName.ts';

export function LessonHeader(): ReactElement | null {
  const { t } = useTranslation();
  const place = usePlace((state) => state.place);
  useShortcut('escape', () => place?.course.leave());
  if (!place) {
    return null;
  }
  const { course, index, attempt } = place;
  const { id, lesson, stage, leave } = course;
  return (
    <>
      <button type="button" className="button stacked" onClick={leave}>
        <X aria-hidden />
        {t('lesson.leave')}
      </button>
      <div className="goal lesson-title">
        <h1>{lessonName(t, id)}</h1>
        <small>{t('lesson.step', { at: index + 1, total: lesson.steps.length })}</small>
        <progress aria-hidden max={lesson.steps.length} value={index + 1} />
      </div>
      <div className="scores">{!isBareBlock(lesson.record) && <stage.face.Scores session={attempt.session} />}</div>
    </>
  );
}
