import { ArrowRight, Check, ChevronLeft, GraduationCap, Play, RotateCcw, SkipForward } from 'lucide-react';
import { type ReactElement, useEffect } from 'react';
import { useTranslation } from 'react-i18next';
import { LEADING } from '../../lessons/course.ts';
import { isAmong } from '../../lessons/topics.ts';
import { useTable } from '../../scene/table/tableState.ts';
import { Tool } from '../controls/Tool.tsx';
import { type Course, goToStep, isLastStep, type Place, usePlace } from './course.ts';
import { focusTask } from './focus.ts';
import { openLesson } from './openLesson.ts';
import { takePose } from './takePose.ts';

/** The bare block is no game yet, so its lesson leads on to the next; the others lead to playing. */
function EndTools({ course: { id, lesson, stage, leave } }: { readonly course: Course }): ReactElement {
  const { t } = useTranslation();
  const isLeading = isAmong(LEADING, id);
  const next = isLeading ? LEADING[LEADING.indexOf(id) + 1] : undefined;
  const leadsOn = id === 'learnBlock';
  return (
    <>
      <Tool
        icon={Play}
        label={t('lesson.playNow')}
        primary={isLeading && !leadsOn}
        onPress={() => stage.play(lesson.play)}
      />
      {next ? (
        <Tool icon={GraduationCap} label={t('lesson.nextLesson')} primary={leadsOn} onPress={() => openLesson(next)} />
      ) : (
        <Tool icon={Check} label={t('lesson.done')} primary={!isLeading} onPress={leave} />
      )}
    </>
  );
}

function Onward({ place }: { readonly place: Place }): ReactElement {
  const { t } = useTranslation();
  const { course, index, attempt } = place;
  const { type } = attempt.step.task;
  const goOn = (): void => void goToStep(course, index + 1);
  if (isLastStep(place)) {
    return <EndTools course={course} />;
  }
  if (type === 'watch' || type === 'read') {
    return <Tool icon={ArrowRight} label={t('lesson.next')} primary onPress={goOn} />;
  }
  return (
    <span className="stepper">
      <Tool icon={SkipForward} label={t('lesson.skip')} onPress={goOn} />
    </span>
  );
}

export function LessonControls(): ReactElement | null {
  const { t } = useTranslation();
  const place = usePlace((state) => state.place);
  const loaded = useTable((table) => table.surface !== 'loading');
  useEffect(() => {
    if (place && loaded) {
      takePose(place.attempt.step.pose ?? 'home');
      focusTask();
    }
  }, [place, loaded]);
  if (!place) {
    return null;
  }
  const { course, index, attempt } = place;
  const { step, session } = attempt;
  return (
    <>
      <span className="stepper">
        <Tool
          icon={ChevronLeft}
          label={t('lesson.back')}
          barred={index === 0}
          onPress={() => goToStep(course, index - 1)}
        />
        {step.task.type === 'watch' && (
          <Tool icon={RotateCcw} label={t('lesson.again')} onPress={() => goToStep(course, index)} />
        )}
      </span>
      <course.stage.Tools session={session} step={step} />
      <Onward place={place} />
    </>
  );
}
