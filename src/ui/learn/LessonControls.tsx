import { ArrowRight, Check, ChevronLeft, GraduationCap, Play, RotateCcw, SkipForward } from 'lucide-react';
import { type ReactElement, useEffect } from 'react';
import { useTranslation } from 'react-i18next';
import { useStore } from 'zustand';
import { COURSE, LEADING } from '../../lessons/course.ts';
import { isBareBlock } from '../../lessons/lesson.ts';
import type { LessonId } from '../../lessons/topics.ts';
import { isAmong } from '../../lessons/topics.ts';
import { useTable } from '../../scene/table/tableState.ts';
import { Tool } from '../controls/Tool.tsx';
import { leaveVisit } from '../navigation/navigation.ts';
import { focusTask } from './focus.ts';
import type { LessonProps } from './lessonRun.ts';
import { predict } from './tasks.ts';

interface LessonControlsProps extends LessonProps {
  readonly onNextLesson: (id: LessonId) => void;
}

/** The bare block is no game yet, so its lesson leads on to the next; the others lead to playing. */
function EndTools({ run: { id, lesson, lessonUi }, onNextLesson }: LessonControlsProps): ReactElement {
  const { t } = useTranslation();
  const isLeading = isAmong(LEADING, id);
  const ofGame = LEADING.filter((other) => COURSE[other].record.game === lesson.record.game);
  const next = isLeading ? ofGame[ofGame.indexOf(id) + 1] : undefined;
  const leadsOn = isBareBlock(lesson.record);
  return (
    <>
      <Tool
        icon={Play}
        label={t('lesson.playNow')}
        primary={isLeading && !leadsOn}
        onPress={() => lessonUi.play(lesson.play)}
      />
      {next ? (
        <Tool
          icon={GraduationCap}
          label={t('lesson.nextLesson')}
          primary={leadsOn}
          onPress={() => onNextLesson(next)}
        />
      ) : (
        <Tool icon={Check} label={t('lesson.done')} primary={!isLeading} onPress={leaveVisit} />
      )}
    </>
  );
}

function Onward({ run, onNextLesson }: LessonControlsProps): ReactElement {
  const { t } = useTranslation();
  const { index, step, isLast } = useStore(run.attempt);
  const { type } = step.task;
  const goOn = (): void => void run.goToStep(index + 1);
  if (isLast) {
    return <EndTools run={run} onNextLesson={onNextLesson} />;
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

export function LessonControls({ run, onNextLesson }: LessonControlsProps): ReactElement {
  const { t } = useTranslation();
  const attempt = useStore(run.attempt);
  const { index, step, game, lessonUi } = attempt;
  const loaded = useTable((table) => table.surface !== 'loading');
  useEffect(() => {
    if (loaded) {
      attempt.lessonUi.takePose(attempt.step.pose ?? 'home');
      focusTask();
    }
  }, [attempt, loaded]);
  return (
    <>
      <span className="stepper">
        <Tool
          icon={ChevronLeft}
          label={t('lesson.back')}
          barred={index === 0}
          onPress={() => run.goToStep(index - 1)}
        />
        {step.task.type === 'watch' && (
          <Tool icon={RotateCcw} label={t('lesson.again')} onPress={() => run.goToStep(index)} />
        )}
      </span>
      <lessonUi.Tools game={game} step={step} onAnswer={(answer) => predict(attempt, answer)} />
      <Onward run={run} onNextLesson={onNextLesson} />
    </>
  );
}
