import { ArrowRight, Check, EyeOff, RotateCcw } from 'lucide-react';
import { type ReactElement, type ReactNode, useEffect, useMemo } from 'react';
import { useTranslation } from 'react-i18next';
import { useStore } from 'zustand';
import { ChallengeRun } from '../../../learning/challengeRun.ts';
import type { Challenge } from '../../../learning/challenges.ts';
import { ideaOf } from '../../../puzzles/idea.ts';
import type { BlockTypes } from '../../../rules/foldalatti/game.ts';
import { parsePush } from '../../../rules/foldalatti/legal.ts';
import { NO_HOLES } from '../../../rules/foldalatti/verdicts.ts';
import { isolate } from '../../../words/isolate.ts';
import { Slot, Tool } from '../../kit/Tool.tsx';
import { PAGE_ACTIONS } from '../../screens/actions.ts';
import { ScreenHeader } from '../../screens/frame/headers.tsx';
import { ActionTool, type ButtonAction } from '../../state/actions.tsx';
import {
  type ActiveGame,
  createActiveGame,
  gameState,
  type Screen,
  type ScreenMaker,
  scripted,
  useGameState,
  whyNoMove,
} from '../../state/activeGame.ts';
import { layScreen, leaveScreen } from '../../state/navigation.ts';
import { owedMove } from '../actions.ts';
import type { BlockUiStore } from '../blockState.ts';
import { ColourChoice, MoveTools, usualMove } from '../Controls.tsx';
import { blockUi } from '../gameUi.ts';
import { InsideTools } from '../InsideTools.tsx';
import { holesOfMove } from '../selectors.ts';
import { nameMove } from '../tell.ts';
import { useToday } from './useToday.ts';
import './challenge.css';

/** Where a game would say who starts, a puzzle says what the goal is. */
const challengeUi: typeof blockUi = {
  ...blockUi,
  tell(t, setup, shown) {
    const { standing } = shown.view;
    return shown.moveCount === 0 && standing ? [blockUi.goal(t, standing.options)] : blockUi.tell(t, setup, shown);
  },
};

interface Surroundings {
  readonly address?: string;
  /** The puzzle that follows, if any is left. */
  next?(): ScreenMaker | undefined;
  /** In place of the way to that one. */
  readonly onward?: ReactNode;
}

interface RunProps extends Surroundings {
  readonly run: ChallengeRun<ActiveGame<BlockTypes, BlockUiStore>>;
}

/** The task and the question stand here, where nothing that is said about a move takes their place. */
function Header({ run }: RunProps): ReactElement {
  const { t } = useTranslation();
  const { title, note, task, question } = run.challenge;
  // The note of the day's puzzle changes with the date.
  useToday();
  return (
    <>
      <ScreenHeader game={useStore(run.table.game)} title={title(t)} note={note(t)} />
      <p className="puzzle-task">
        {question && <q>{isolate(question)}</q>} <strong>{task(t)}</strong>
      </p>
    </>
  );
}

/** What to do now: the idea or the hole, as far as they have been asked for, or how the latest try went. */
function Asking({ run }: RunProps): ReactElement {
  const { t } = useTranslation();
  const { challenge } = run;
  const game = useStore(run.table.game);
  const { view, holding } = useGameState(game);
  const { asked, hints, why } = useStore(run.store);
  const advised = useMemo(() => (hints > 0 ? challenge.rightMove(asked) : null), [challenge, asked, hints]);
  const pointed = hints > 1 ? advised : null;
  useEffect(() => {
    const colour = parsePush(pointed ?? '')?.colour;
    game.ui.light(holesOfMove(pointed));
    if (colour) {
      game.ui.chooseColour(colour);
    }
    return () => game.ui.light(NO_HOLES);
  }, [game, pointed]);
  if (view.standing?.phase !== 'turn') {
    return <game.gameUi.Prompt game={game} />;
  }
  if (holding) {
    return <>{`${why?.(t) ?? ''} ${t('learn.inside')}`}</>;
  }
  const progress = run.isUnderWay ? t('learn.puzzle.goOn', { count: challenge.turnsLeft(asked) }) : '';
  if (advised) {
    const hint = pointed
      ? t('page.hint', { move: nameMove(t, pointed, view) })
      : t(`learn.puzzle.idea.${ideaOf(asked, advised)}`);
    return <>{`${progress} ${hint}`}</>;
  }
  if (why) {
    return <>{`${why(t)} ${t('learn.puzzle.tryAgain')}`}</>;
  }
  if (progress) {
    return <>{progress}</>;
  }
  return (
    <>
      {/* A screen reader follows this line, and not the header. */}
      <span className="unseen">{`${isolate(challenge.question ?? '')} ${challenge.task(t)} `}</span>
      <game.gameUi.Prompt game={game} />
    </>
  );
}

function Prompt({ run }: RunProps): ReactElement {
  const { t } = useTranslation();
  const { phase, why, helped } = useStore(run.store);
  switch (phase) {
    case 'asking':
      return <Asking run={run} />;
    case 'judging':
      return <>{t('learn.puzzle.judging')}</>;
    case 'refuting':
      return <>{why ? why(t) : t('learn.puzzle.watchWhy')}</>;
    case 'solved':
      return <>{t(helped ? 'learn.puzzle.solvedWithHint' : 'learn.puzzle.solved')}</>;
  }
}

/** The toolbar's last place: the moves that are no push while the learner is asked, and otherwise the way on. */
function Onward({ run, next, onward }: RunProps): ReactNode {
  const { t } = useTranslation();
  const game = useStore(run.table.game);
  const { phase } = useStore(run.store);
  const { standing } = useGameState(game).shown.view;
  if (phase === 'solved' && onward) {
    return onward;
  }
  if (phase === 'solved') {
    const following = next?.();
    return following ? (
      <Tool icon={ArrowRight} label={t('learn.puzzle.next')} primary onPress={() => layScreen(following, 'instead')} />
    ) : (
      <Tool icon={Check} label={t('lesson.done')} primary onPress={leaveScreen} />
    );
  }
  if (phase !== 'refuting' && (owedMove(game) ?? usualMove(standing?.options))) {
    return <MoveTools game={game} />;
  }
  const takeBack: ButtonAction = {
    ...PAGE_ACTIONS.undo,
    name: 'learn.puzzle.takeBack',
    whyNot: () => phase !== 'refuting' && t('learn.puzzle.noTakeBack'),
    run: () => run.takeBack(),
  };
  return <ActionTool action={takeBack} game={game} />;
}

function Controls(props: RunProps): ReactElement {
  const { t } = useTranslation();
  const { run } = props;
  const game = useStore(run.table.game);
  const { setup, holding } = useGameState(game);
  const { phase } = useStore(run.store);
  const hint: ButtonAction = {
    ...PAGE_ACTIONS.hint,
    isOffered: undefined,
    whyNot: () => (phase !== 'asking' || holding) && (whyNoMove(game, t) || true),
    run: () => run.askHint(),
  };
  return (
    <>
      {setup.first === null && <ColourChoice game={game} />}
      <Slot labels={[t('page.tool.hint'), t('lesson.again')]}>
        {phase === 'solved' ? (
          <Tool icon={RotateCcw} label={t('lesson.again')} onPress={() => run.restart()} />
        ) : (
          <ActionTool action={hint} game={game} />
        )}
      </Slot>
      {run.challenge.mayHide && (
        <Tool
          icon={EyeOff}
          label={t('block.chooser.memory')}
          pressed={run.isHidden}
          onPress={() => run.setHidden(!run.isHidden)}
        />
      )}
      {setup.first !== null && <InsideTools game={game} />}
      <Slot size="double">
        <Onward {...props} />
      </Slot>
    </>
  );
}

export function createChallengeScreen(challenge: Challenge, { address, next, onward }: Surroundings = {}): Screen {
  const run = new ChallengeRun(challenge, (connection) => {
    const game = createActiveGame(challengeUi, connection, { paced: true, isMemorised: true });
    // Encircle is played on the top face alone.
    game.ui.arrange(gameState(game).setup.options.mode === 'encircle' ? 'solid' : 'cutaway');
    return game;
  });
  return {
    ...scripted(run.table),
    role: 'puzzle',
    address,
    onAnalysed: () => run.noteHelp(),
    header: () => <Header run={run} />,
    prompt: () => <Prompt run={run} />,
    controls: () => <Controls run={run} next={next} onward={onward} />,
  };
}
