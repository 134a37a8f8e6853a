import type { TFunction } from 'i18next';
import i18next from 'i18next';
import { ArrowRight, Eye, Play } from 'lucide-react';
import { type ReactElement, useEffect } from 'react';
import { useTranslation } from 'react-i18next';
import { useStore } from 'zustand';
import type { Connection } from '../../../connection/connection.ts';
import { LEVELS } from '../../../drills/drill.ts';
import type { DrillTypes } from '../../../drills/drillBlock.ts';
import { RIGHT_TO_PASS } from '../../../drills/ladder.ts';
import { DRILL_RULES, DrillRun, type DrillState } from '../../../learning/drillRun.ts';
import { usePractice } from '../../../learning/progress.ts';
import { COLOURS } from '../../../rules/foldalatti/bores.ts';
import { placeOf } from '../../../rules/foldalatti/holes.ts';
import { explain } from '../../kit/explanation.tsx';
import { focusTask } from '../../kit/focus.ts';
import { AnswerTool, Slot, Tool } from '../../kit/Tool.tsx';
import { ScreenHeader } from '../../screens/frame/headers.tsx';
import {
  type ActiveGame,
  createActiveGame,
  type GameUi,
  type Screen,
  scripted,
  useGameState,
} from '../../state/activeGame.ts';
import type { BlockUiStore } from '../blockState.ts';
import { PegMark } from '../diagrams.tsx';
import { bareBlockUi } from '../gameUi.ts';
import { namePlace } from '../places.ts';

const drillUi: GameUi<DrillTypes, BlockUiStore> = {
  ...bareBlockUi,
  ...DRILL_RULES,
  tell(t, setup, shown) {
    const [event] = shown.events;
    return event?.type === 'turned' ? [t(`learn.drill.turned.${event.direction}`)] : bareBlockUi.tell(t, setup, shown);
  },
};

interface RunProps {
  readonly run: DrillRun<ActiveGame<DrillTypes, BlockUiStore>>;
}

function Header({ run }: RunProps): ReactElement {
  const { t } = useTranslation();
  const { level, streak } = usePractice((practice) => practice.drill);
  return (
    <ScreenHeader
      game={useStore(run.table.game)}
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
  const { facing } = useGameState(useStore(run.table.game)).view;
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

export function createDrillScreen(): Screen {
  const show = (connection: Connection<DrillTypes>): ActiveGame<DrillTypes, BlockUiStore> => {
    const game = createActiveGame(drillUi, connection, { paced: true, isMemorised: true });
    // A hidden block stays shut whatever this says, and so parts only when it is opened.
    game.ui.arrange('cutaway');
    return game;
  };
  const run = new DrillRun(show, () => explain(i18next.t('learn.drill.noPush')));
  run.store.subscribe(
    ({ phase, drill }) => phase === 'asking' && run.table.game.getState().ui.light({ top: [drill.hole], under: [] }),
  );
  return {
    ...scripted(run.table),
    role: 'drill',
    address: 'drills',
    header: () => <Header run={run} />,
    prompt: () => <Prompt run={run} />,
    controls: () => (
      <Slot size="rest">
        <Controls run={run} />
      </Slot>
    ),
    onCovered: () => run.breakOff(),
  };
}
