import i18next from 'i18next';
import { ArrowRight, Check, ChevronLeft, Eye, GraduationCap, Play, RotateCcw, SkipForward } from 'lucide-react';
import { type ReactElement, type ReactNode, useEffect } from 'react';
import { useTranslation } from 'react-i18next';
import { useStore } from 'zustand';
import { type LessonFollower, LessonRun } from '../../../learning/lessonRun.ts';
import { COURSE, COURSE_LESSONS } from '../../../lessons/course.ts';
import type { LessonId } from '../../../lessons/topics.ts';
import { moveCamera } from '../../../scene/table/cameraControl.ts';
import { useTable } from '../../../scene/table/tableState.ts';
import { explain } from '../../kit/explanation.tsx';
import { focusTask } from '../../kit/focus.ts';
import { Slot, Tool } from '../../kit/Tool.tsx';
import {
  type ActiveGame,
  createActiveGame,
  type GameProps,
  type Screen,
  type ScreenMaker,
  scripted,
  useGameState,
} from '../../state/activeGame.ts';
import { gameModule, type LessonUi } from '../../state/gameModule.ts';
import { openScreen } from '../../state/lazyParts.ts';
import { leaveScreen, lessonAddress } from '../../state/navigation.ts';
import { ScreenHeader } from '../frame/headers.tsx';
import { ReadAloudButton } from '../readAloud/switches.tsx';
import './lesson.css';

/** What changes when a lesson is one of a set of tasks. */
interface InSet {
  readonly address: string;
  readonly follower: LessonFollower;
  /** In place of the way to the next lesson. */
  readonly onward: ReactNode;
}

interface LessonProps extends GameProps {
  readonly inSet?: InSet;
  readonly run: LessonRun<ActiveGame>;
  readonly lessonUi: LessonUi;
}

function Header({ game, run }: LessonProps): ReactElement {
  const { t } = useTranslation();
  const [at, total] = [useStore(run.store).index + 1, run.lesson.steps.length];
  return (
    <ScreenHeader
      game={game}
      title={t(`lesson.${run.id}.name`)}
      note={t('lesson.step', { at, total })}
      progress={[at, total]}
    >
      <ReadAloudButton />
    </ScreenHeader>
  );
}

/** The step's one sentence and, for those who cannot see it, what is lit. */
function Prompt({ game, run, lessonUi }: LessonProps): ReactElement {
  const { t } = useTranslation();
  const { step, sentences } = useStore(run.store);
  const { view } = useGameState(game).shown;
  const places = lessonUi.describeLit?.(t, step, view);
  return (
    <>
      {step.task.type === 'watch' && (
        <>
          <span className="watch">
            <Eye aria-hidden />
            {t('lesson.watch')}
          </span>{' '}
        </>
      )}
      {sentences.map((sentence) => t(sentence)).join(' ')}
      {places && <span className="unseen"> {t('lesson.lit', { places })}</span>}
    </>
  );
}

/** The next step or, after the last, the next lesson of this game. */
function Onward({ run, lessonUi, inSet }: LessonProps): ReactNode {
  const { t } = useTranslation();
  const { step, isLast } = useStore(run.store);
  const goOn = (): void => run.goOn();
  if (isLast && inSet) {
    return inSet.onward;
  }
  if (isLast) {
    const ofGame = COURSE_LESSONS.filter((id) => COURSE[id].record.game === run.lesson.record.game);
    const next = ofGame[ofGame.indexOf(run.id) + 1];
    return next ? (
      <Tool
        icon={GraduationCap}
        label={t('lesson.nextLesson')}
        primary={lessonUi.isToy}
        onPress={() => openScreen(loadLesson(next), 'instead')}
      />
    ) : (
      <Tool icon={Check} label={t('lesson.done')} onPress={leaveScreen} />
    );
  }
  return step.task.type === 'watch' || step.task.type === 'read' ? (
    <Tool icon={ArrowRight} label={t('lesson.next')} primary onPress={goOn} />
  ) : (
    <span className="stepper">
      <Tool icon={SkipForward} label={t('lesson.skip')} onPress={goOn} />
    </span>
  );
}

function Controls(props: LessonProps): ReactElement {
  const { t } = useTranslation();
  const { game, run, lessonUi, inSet } = props;
  const state = useStore(run.store);
  const { index, step, isLast } = state;
  const loaded = useTable((table) => table.surface !== 'loading');
  useEffect(() => {
    if (loaded) {
      moveCamera(state.step.pose ?? 'home');
      focusTask();
    }
  }, [state, loaded]);
  return (
    <>
      <span className="stepper">
        <Tool
          icon={ChevronLeft}
          label={t('lesson.back')}
          barred={index === 0}
          onPress={() => run.goToStep(index - 1)}
        />
      </span>
      <Slot size="rest">
        {step.task.type === 'watch' && (
          <span className="stepper">
            <Tool icon={RotateCcw} label={t('lesson.again')} onPress={() => run.goToStep(index)} />
          </span>
        )}
        <lessonUi.Tools game={game} step={step} onAnswer={(answer) => run.predict(answer)} />
        {isLast && (
          <Tool
            icon={Play}
            label={t('lesson.playNow')}
            primary={!lessonUi.isToy && !inSet}
            onPress={() => lessonUi.play(run.lesson.play, run.lesson.level)}
          />
        )}
      </Slot>
      <Slot labels={[t('lesson.next'), t('lesson.skip'), t('lesson.nextLesson')]}>
        <Onward {...props} />
      </Slot>
    </>
  );
}

function createLessonScreen(id: LessonId, lessonUi: LessonUi, inSet?: InSet): Screen {
  const { gameUi, isToy } = lessonUi;
  const run = new LessonRun<ActiveGame>(id, COURSE[id], {
    ...lessonUi,
    rules: gameUi.rules,
    policy: gameUi.policy,
    show: (connection) => createActiveGame(gameUi, connection, { paced: !isToy }),
    explain: (text) => explain(text && i18next.t(text)),
    follower: inSet?.follower,
  });
  return {
    ...scripted(run.table),
    role: 'lesson',
    address: inSet?.address ?? lessonAddress(id),
    header: (game) => <Header {...{ game, run, lessonUi }} />,
    prompt: (game) => <Prompt {...{ game, run, lessonUi }} />,
    controls: (game) => <Controls {...{ game, run, lessonUi, inSet }} />,
    close() {
      run.table.close();
      moveCamera('home');
    },
  };
}

export async function loadLesson(id: LessonId, inSet?: InSet): Promise<ScreenMaker> {
  const { record } = COURSE[id];
  const lessonUi = await gameModule(record.game).loadLessonUi(record);
  return () => createLessonScreen(id, lessonUi, inSet);
}

export async function lessonAt(address: string): Promise<ScreenMaker | null> {
  const id = COURSE_LESSONS.find((other) => lessonAddress(other) === address);
  return id ? loadLesson(id) : null;
}
