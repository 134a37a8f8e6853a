// The first four passages, on a piece with one bore.
import { ArrowDownToLine } from 'lucide-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { useStore } from 'zustand';
import { createStore, type StoreApi } from 'zustand/vanilla';
import { BLOCK_FIGURES } from '../../../explainer/foldalatti/figures.ts';
import { makeRod } from '../../../rules/foldalatti/freePlay.ts';
import { parsePush } from '../../../rules/foldalatti/legal.ts';
import { FIT } from '../../../scene/foldalatti/friction.ts';
import { type Fitting, LOOKS_CLOSED, ONLY_HOLE, type OneBore } from '../../../scene/foldalatti/posture.ts';
import { useTable } from '../../../scene/table/tableState.ts';
import { Caption, FigureRow, Scrubber, Slider, StopCaption } from '../../screens/rules/figureControls.tsx';
import { type Still, Stills } from '../../screens/rules/parts.tsx';
import { gameState } from '../../state/activeGame.ts';
import type { Passage } from '../../state/rulesText.ts';
import { pressHole } from '../actions.ts';
import { stageOf } from '../slowPushScreen.tsx';
import { type BlockRun, blockFigure, blockPassage, FigureOverlay, type RunProps, runOnBlock } from './blockRuns.tsx';
import { BoreDiagram, boreStill, Faces, stillsOf, viewAfter } from './flatDiagrams.tsx';

const SAWN_OPEN: OneBore = { as: 'sawn', closed: 0 };
const STEPS = { fit: 10, closing: 20, slowPush: 50 } as const;

/** The keys of the other eight holes do nothing here. */
function inOnlyHole(move: string): string | null {
  return parsePush(move)?.hole === ONLY_HOLE || move === makeRod(ONLY_HOLE) ? move : null;
}

function PushButton({ run }: RunProps): ReactElement {
  const { t } = useTranslation();
  return (
    <button type="button" className="button" onClick={() => pressHole(run.table.game.getState(), ONLY_HOLE)}>
      <ArrowDownToLine aria-hidden />
      {t('guide.push')}
    </button>
  );
}

function gripOf(fit: number): 'loose' | 'slipping' | 'snug' {
  if (fit > FIT.holds) {
    return 'snug';
  }
  return fit > FIT.touches ? 'slipping' : 'loose';
}

function FitDiagram({ fit }: Pick<Fitting, 'fit'>): ReactElement {
  const isHeld = gripOf(fit) === 'snug';
  return <BoreDiagram pegs={isHeld ? [null, 'red'] : [null, null, null, 'red']} isLoose={!isHeld} />;
}

interface FitProps extends RunProps {
  readonly fitting: StoreApi<Fitting>;
}

function FitControls({ run, fitting }: FitProps): ReactElement {
  const { t } = useTranslation();
  const { fit } = useStore(fitting);
  return (
    <FigureRow>
      <Slider
        label={t('guide.fit.label')}
        ends={[t('guide.fit.loose'), t('guide.fit.snug')]}
        value={Math.round(fit * STEPS.fit)}
        max={STEPS.fit}
        valueText={t(`guide.figure.fit.${gripOf(fit)}`)}
        onChange={(step) => fitting.setState({ fit: step / STEPS.fit })}
      />
      <PushButton run={run} />
    </FigureRow>
  );
}

function FitCaption({ fitting }: FitProps): ReactElement {
  const { t } = useTranslation();
  return <Caption>{t(`guide.figure.fit.${gripOf(useStore(fitting).fit)}`)}</Caption>;
}

/** The rules know nothing of this peg, so the hole's name and the flat board are told of it here. */
function FitOverlay({ run, fitting }: FitProps): ReactElement {
  const { t } = useTranslation();
  const { fit } = useStore(fitting);
  const badge = useTable((table) => table.surface === 'noWebgl') && <FitDiagram fit={fit} />;
  return <FigureOverlay run={run} markOf={() => ({ badge, words: t(`guide.figure.fit.${gripOf(fit)}`) })} />;
}

function fitPassage(): Passage {
  const fitting = createStore<Fitting>(() => ({ fit: 0.9, press: null }));
  const run: BlockRun = runOnBlock(BLOCK_FIGURES.fit, {
    filter(move) {
      const colour = inOnlyHole(move) && parsePush(move)?.colour;
      if (colour) {
        fitting.setState({ press: { colour } });
      }
      return colour ? null : inOnlyHole(move);
    },
    arrange: ({ ui }) => ui.showOneBore({ as: 'fitting', ...fitting.getState() }),
  });
  fitting.subscribe((now) => run.table.game.getState().ui.showOneBore({ as: 'fitting', ...now }));

  return blockPassage(
    'basics',
    blockFigure(run, { caption: <FitCaption {...{ run, fitting }} />, overlay: <FitOverlay {...{ run, fitting }} /> }),
    <>
      <FitControls {...{ run, fitting }} />
      <Stills
        stills={(t) =>
          [0, 1].map((fit) => ({
            diagram: <FitDiagram fit={fit} />,
            label: t(fit ? 'guide.fit.snug' : 'guide.fit.loose'),
            caption: t(`guide.figure.fit.${gripOf(fit)}`),
          }))
        }
      />
    </>,
  );
}

function threePassage(): Passage {
  const run = runOnBlock(BLOCK_FIGURES.three, { filter: inOnlyHole, arrange: ({ ui }) => ui.showOneBore(SAWN_OPEN) });
  return blockPassage(
    'three',
    blockFigure(run),
    <>
      <Scrubber run={run} />
      <Stills stills={(t) => stillsOf(t, BLOCK_FIGURES.three, boreStill)} />
    </>,
  );
}

function useSlowPush(run: BlockRun): Extract<OneBore, { as: 'slowPush' }> | null {
  const { handling } = useStore(useStore(run.table.game).ui);
  return handling.is === 'oneBore' && handling.bore.as === 'slowPush' ? handling.bore : null;
}

/** Between the slider's ends the push has been made, and is shown again as far as the slider stands. */
function scrubFourth(run: BlockRun, share: number): void {
  const { at, isOwn } = run.store.getState();
  if (share === 0 || at === 0 || isOwn) {
    run.lay({ ...BLOCK_FIGURES.fourth, opensAt: Math.ceil(share) });
  }
  const game = run.table.game.getState();
  const push = gameState(game).view.latestPush;
  game.ui.showOneBore(push && share < 1 ? { as: 'slowPush', push, share } : SAWN_OPEN);
}

function FourthControls({ run }: RunProps): ReactElement {
  const { t } = useTranslation();
  const { at } = useStore(run.store);
  const slow = useSlowPush(run);
  return (
    <FigureRow>
      <Slider
        label={t('guide.block.fourth.title')}
        ends={[t('guide.slow.before'), t('guide.slow.after')]}
        value={Math.round((slow?.share ?? at) * STEPS.slowPush)}
        max={STEPS.slowPush}
        onChange={(step) => scrubFourth(run, step / STEPS.slowPush)}
      />
    </FigureRow>
  );
}

function FourthCaption({ run }: RunProps): ReactElement {
  const { t } = useTranslation();
  const slow = useSlowPush(run);
  const isUntouched = useStore(run.store, ({ at, isOwn }) => at === 0 && !isOwn);
  return slow || isUntouched ? (
    <Caption>{t(`inside.slow.stage.${slow ? stageOf(slow) : 'before'}`)}</Caption>
  ) : (
    <StopCaption run={run} own={t('guide.yours')} />
  );
}

function fourthPassage(): Passage {
  const { fourth } = BLOCK_FIGURES;
  const run = runOnBlock(fourth, { filter: inOnlyHole, arrange: ({ ui }) => ui.showOneBore(SAWN_OPEN) });

  return blockPassage(
    'fourth',
    blockFigure(run, { caption: <FourthCaption run={run} /> }),
    <>
      <FourthControls run={run} />
      <Stills stills={(t) => stillsOf(t, fourth, boreStill)} />
    </>,
  );
}

interface SeeingProps extends RunProps {
  readonly closing: StoreApi<{ closed: number }>;
}

function captionAt(closed: number): `guide.figure.seeing.${'open' | 'closed'}` {
  return closed < LOOKS_CLOSED ? 'guide.figure.seeing.open' : 'guide.figure.seeing.closed';
}

function SeeingControls({ run, closing }: SeeingProps): ReactElement {
  const { t } = useTranslation();
  const { closed } = useStore(closing);
  return (
    <FigureRow>
      <Slider
        label={t('guide.wood.label')}
        ends={[t('guide.wood.open'), t('guide.wood.closed')]}
        value={Math.round(closed * STEPS.closing)}
        max={STEPS.closing}
        onChange={(step) => closing.setState({ closed: step / STEPS.closing })}
      />
      <PushButton run={run} />
    </FigureRow>
  );
}

function SeeingCaption({ closing }: SeeingProps): ReactElement {
  const { t } = useTranslation();
  return <Caption>{t(captionAt(useStore(closing).closed))}</Caption>;
}

function seeingPassage(): Passage {
  const { seeing } = BLOCK_FIGURES;
  const closing = createStore(() => ({ closed: 0 }));
  const run: BlockRun = runOnBlock(seeing, {
    filter: inOnlyHole,
    arrange: ({ ui }) => ui.showOneBore({ as: 'sawn', ...closing.getState() }),
  });
  closing.subscribe((now) => run.table.game.getState().ui.showOneBore({ as: 'sawn', ...now }));

  const view = viewAfter(seeing.record);
  const closedStill = (open: Still, caption: string): Still => ({
    ...open,
    diagram: <Faces view={view} places={[ONLY_HOLE]} />,
    caption,
  });
  return blockPassage(
    'seeing',
    blockFigure(run, { caption: <SeeingCaption {...{ run, closing }} /> }),
    <>
      <SeeingControls {...{ run, closing }} />
      <Stills
        stills={(t) => {
          const open = boreStill(t, view, t(captionAt(0)));
          return [open, closedStill(open, t(captionAt(1)))];
        }}
      />
    </>,
  );
}

export function oneBorePassages(): Passage[] {
  return [fitPassage(), threePassage(), fourthPassage(), seeingPassage()];
}
