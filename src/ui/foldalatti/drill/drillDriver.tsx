import type { TFunction } from 'i18next';
import { ArrowRight, Eye, Play } from 'lucide-react';
import { type ReactElement, useEffect } from 'react';
import { useTranslation } from 'react-i18next';
import { useStore } from 'zustand';
import { LEVELS } from '../../../drills/drill.ts';
import { RIGHT_TO_PASS } from '../../../drills/ladder.ts';
import { COLOURS } from '../../../rules/foldalatti/bores.ts';
import { placeOf } from '../../../rules/foldalatti/holes.ts';
import { Tool } from '../../controls/Tool.tsx';
import { useGameState } from '../../games/activeGame.ts';
import { AnswerTool } from '../../learn/AnswerTool.tsx';
import { focusTask } from '../../learn/focus.ts';
import { VisitHeader } from '../../learn/VisitHeader.tsx';
import { type Driver, drivenBy } from '../../navigation/driver.ts';
import { usePractice } from '../learn/practice.ts';
import { PegMark } from '../PegMark.tsx';
import { namePlace } from '../places.ts';
import { DrillRun, type DrillState } from './drillRun.ts';

interface RunProps {
  readonly run: DrillRun;
}

function Header({ run }: RunProps): ReactElement {
  const { t } = useTranslation();
  const { level, streak } = usePractice((practice) => practice.drill);
  return (
    <VisitHeader
      game={useStore(run.game)}
      title={t('learn.drill.title')}
      note={t('learn.drill.level', { level: level + 1, total: LEVELS.length })}
      progress={[Math.max(streak, 0), RIGHT_TO_PASS]}
    />
  );
}

function tellResult(t: TFunction, { drill: { question, answer }, given, level }: DrillState): string {
  const now = usePractice.getState().drill;
  const isRight = given === answer;
  const sentences: string[] = [
    t(isRight ? 'learn.drill.right' : 'learn.drill.wrong'),
    t(`learn.drill.${question}.${answer}`),
  ];
  if (now.level !== level) {
    sentences.push(t(now.level > level ? 'learn.drill.harder' : 'learn.drill.easier'));
  } else if (isRight) {
    sentences.push(
      now.streak > 0 ? t('learn.drill.more', { count: RIGHT_TO_PASS - now.streak }) : t('learn.drill.top'),
    );
  }
  return sentences.join(' ');
}

function Prompt({ run }: RunProps): ReactElement {
  const { t } = useTranslation();
  const state = useStore(run.store);
  const { facing } = useGameState(useStore(run.game)).view;
  const { question, hole } = state.drill;
  switch (state.phase) {
    case 'ready':
      return <>{t('learn.drill.ready')}</>;
    case 'watching':
      return <>{t('learn.drill.watch')}</>;
    case 'asking':
    case 'checking':
      return <>{t(`learn.drill.${question}.ask`, { place: namePlace(t, placeOf(hole, facing)) })}</>;
    case 'checked':
      return <>{tellResult(t, state)}</>;
  }
}

function Controls({ run }: RunProps): ReactElement {
  const { t } = useTranslation();
  const { phase } = useStore(run.store);
  useEffect(() => (phase === 'asking' || phase === 'checked' ? focusTask() : undefined), [phase]);
  switch (phase) {
    case 'ready':
      return <Tool icon={Play} label={t('lesson.list.start')} primary onPress={() => run.start()} />;
    case 'watching':
    case 'checking':
      return <Tool icon={Eye} label={t('lesson.watch')} barred onPress={() => undefined} />;
    case 'asking':
      return (
        <>
          {COLOURS.map((colour) => (
            <AnswerTool key={colour} onPress={() => run.answer(colour)}>
              <PegMark peg={colour} />
              {t(`block.tool.${colour}`)}
            </AnswerTool>
          ))}
          <AnswerTool onPress={() => run.answer('nothing')}>{t('learn.drill.nothing')}</AnswerTool>
        </>
      );
    case 'checked':
      return <Tool icon={ArrowRight} label={t('lesson.next')} primary onPress={() => run.start()} />;
  }
}

export function createDrillDriver(): Driver {
  const run = new DrillRun();
  return {
    ...drivenBy(run),
    role: 'drill',
    header: () => <Header run={run} />,
    prompt: () => <Prompt run={run} />,
    controls: () => <Controls run={run} />,
  };
}
