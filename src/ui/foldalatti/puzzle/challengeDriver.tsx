import { ArrowRight, Check, EyeOff, Lightbulb, RotateCcw, Undo2 } from 'lucide-react';
import { type ReactElement, useEffect, useMemo } from 'react';
import { useTranslation } from 'react-i18next';
import { useStore } from 'zustand';
import { ideaOf } from '../../../puzzles/idea.ts';
import { COLOURS } from '../../../rules/foldalatti/bores.ts';
import { parsePush } from '../../../rules/foldalatti/legal.ts';
import { isolate } from '../../../words/isolate.ts';
import { Tool } from '../../controls/Tool.tsx';
import { useGameState } from '../../games/activeGame.ts';
import { VisitHeader } from '../../learn/VisitHeader.tsx';
import { type Driver, drivenBy } from '../../navigation/driver.ts';
import { leaveVisit, visitInstead } from '../../navigation/navigation.ts';
import { ColourChoice } from '../ColourChoice.tsx';
import { MoveTools } from '../GameControls.tsx';
import { InsideTools } from '../inside/InsideTools.tsx';
import { usePractice } from '../learn/practice.ts';
import { nameMove } from '../tell.ts';
import { holesOfMove } from '../useLit.ts';
import type { Challenge } from './challenge.ts';
import { ChallengeRun } from './challengeRun.ts';

interface RunProps {
  readonly run: ChallengeRun;
}

function Header({ run }: RunProps): ReactElement {
  const { t } = useTranslation();
  return <VisitHeader game={useStore(run.game)} title={run.challenge.title(t)} note={run.challenge.note(t)} />;
}

/** The task, and under it the idea or the hole, as far as they have been asked for. */
function Asking({ run }: RunProps): ReactElement {
  const { t } = useTranslation();
  const { challenge } = run;
  const game = useStore(run.game);
  const { view, holding } = useGameState(game);
  const { asked, hints, why } = useStore(run.store);
  const advised = useMemo(() => (hints > 0 ? challenge.rightMove(asked) : null), [challenge, asked, hints]);
  const pointed = hints > 1 ? advised : null;
  useEffect(() => {
    const colour = parsePush(pointed ?? '')?.colour;
    game.ui.setState({ lit: holesOfMove(pointed), ...(colour && { colour }) });
    return () => game.ui.setState({ lit: holesOfMove(null) });
  }, [game, pointed]);
  const task = challenge.task(t, asked);
  if (view.standing?.phase !== 'turn') {
    return <game.gameUi.Prompt game={game} />;
  }
  if (holding) {
    return <>{`${why?.(t) ?? task} ${t('learn.inside')}`}</>;
  }
  if (advised) {
    const hint = pointed
      ? t('page.hint', { move: nameMove(t, pointed, view) })
      : t(`learn.puzzle.idea.${ideaOf(asked, advised)}`);
    return <>{`${task} ${hint}`}</>;
  }
  if (why) {
    return <>{`${why(t)} ${t('learn.puzzle.tryAgain')}`}</>;
  }
  return <>{challenge.question && asked.turns === 0 ? `${isolate(challenge.question)} ${task}` : task}</>;
}

function Prompt({ run }: RunProps): ReactElement {
  const { t } = useTranslation();
  const { phase, why } = useStore(run.store);
  switch (phase) {
    case 'asking':
      return <Asking run={run} />;
    case 'judging':
      return <>{t('learn.puzzle.judging')}</>;
    case 'refuting':
      return <>{why ? why(t) : t('learn.puzzle.watchWhy')}</>;
    case 'solved':
      return <>{run.challenge.praise(t)}</>;
  }
}

function SolvedTools({ run }: RunProps): ReactElement {
  const { t } = useTranslation();
  const next = run.challenge.next?.();
  return (
    <>
      <Tool icon={RotateCcw} label={t('lesson.again')} onPress={() => run.restart(isFromMemory(run))} />
      {next ? (
        <Tool icon={ArrowRight} label={t('learn.puzzle.next')} primary onPress={() => visitInstead(next())} />
      ) : (
        <Tool icon={Check} label={t('lesson.done')} primary onPress={leaveVisit} />
      )}
    </>
  );
}

function isFromMemory({ game }: ChallengeRun): boolean {
  return game.getState().presenter.store.getState().setup.view === 'memory';
}

function Controls({ run }: RunProps): ReactElement {
  const { t } = useTranslation();
  const game = useStore(run.game);
  const { setup, holding } = useGameState(game);
  const { phase, hints } = useStore(run.store);
  const hidden = setup.view === 'memory';
  const toggleHidden = (): void => {
    usePractice.setState({ hidden: !hidden });
    run.store.setState({ why: null });
    run.restart(!hidden);
  };
  if (phase === 'solved') {
    return <SolvedTools run={run} />;
  }
  if (phase === 'refuting') {
    return <Tool icon={Undo2} label={t('learn.puzzle.takeBack')} shortcut="u" onPress={() => run.takeBack()} />;
  }
  return (
    <>
      {setup.first === null && <ColourChoice game={game} offered={COLOURS} />}
      <Tool
        icon={Lightbulb}
        label={t('page.tool.hint')}
        shortcut="h"
        barred={phase !== 'asking' || holding}
        onPress={() => run.store.setState({ hints: hints + 1 })}
      />
      {run.challenge.mayHide && (
        <Tool icon={EyeOff} label={t('block.chooser.memory')} pressed={hidden} onPress={toggleHidden} />
      )}
      {!hidden && setup.first !== null && <InsideTools game={game} />}
      <MoveTools game={game} />
    </>
  );
}

export function createChallengeDriver(challenge: Challenge): Driver {
  const run = new ChallengeRun(challenge, usePractice.getState().hidden);
  return {
    ...drivenBy(run),
    role: 'puzzle',
    header: () => <Header run={run} />,
    prompt: () => <Prompt run={run} />,
    controls: () => <Controls run={run} />,
  };
}
