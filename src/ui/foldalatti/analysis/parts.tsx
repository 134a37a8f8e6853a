// The block's parts of the analysis table: what lies over the block, its words, and its tools.
import { PencilRuler } from 'lucide-react';
import { type ReactElement, useEffect } from 'react';
import { useTranslation } from 'react-i18next';
import { useStore } from 'zustand';
import { bestVerdict } from '../../../analysis/judging.ts';
import { draftOfView } from '../../../puzzles/draft.ts';
import type { BlockTypes } from '../../../rules/foldalatti/game.ts';
import { placeOf } from '../../../rules/foldalatti/holes.ts';
import { makePush } from '../../../rules/foldalatti/legal.ts';
import { anchor } from '../../../scene/table/anchors.ts';
import { useTable } from '../../../scene/table/tableState.ts';
import { ANALYSIS_ACTIONS } from '../../screens/analysis/actions.ts';
import { nameSeat, useAnalysis } from '../../screens/analysis/useAnalysis.ts';
import { ActionTool, type ButtonAction, useKeys } from '../../state/actions.tsx';
import { gameState, useGameState } from '../../state/activeGame.ts';
import type { AnalysedGame, AnalysisProps } from '../../state/analysisUi.ts';
import { layScreen } from '../../state/navigation.ts';
import { BLOCK_ACTIONS } from '../actions.ts';
import type { BlockUiStore } from '../blockState.ts';
import { ColourChoice, MoveSlot, MoveTools, usualMove } from '../Controls.tsx';
import { Overlay as BlockOverlay } from '../Overlay.tsx';
import { nextColour, usePosture } from '../selectors.ts';
import { nameMove } from '../tell.ts';
import { editorFor } from './drafted.ts';
import { type Judged, Legend, markFor, tellBest } from './verdicts.tsx';

export type Props = AnalysisProps<BlockTypes, BlockUiStore>;

/** The verdicts that may be shown: none while they are hidden, or while the table is on its way to their position. */
function useJudged(game: Props['game']): Judged {
  const { shown, view, setup } = useGameState(game);
  const { showsAnswers, playing } = useAnalysis(game);
  const judgement = useStore(game.table.position.store);
  const isShown = showsAnswers && shown.view === view && playing?.is !== 'running';
  return { ...(isShown ? judgement : { verdicts: null, isThinking: true }), isSolo: setup.first === null };
}

/** Rings the buried peg that a flagged move overlooked, and opens the block to show it. */
function BuriedPeg({ game }: Props): ReactElement | null {
  const { review, showsAnswers, playing } = useAnalysis(game);
  const { shown, view } = useGameState(game);
  const isOpen = usePosture(game).is === 'cutaway';
  const isDrawn = useTable((table) => table.surface === 'ready');
  const flag = review?.game === 'foldalatti' ? review.flags.find((one) => one === game.table.flagHere) : undefined;
  const buried = showsAnswers && !playing && shown.view === view ? flag?.buried : undefined;
  // biome-ignore lint/correctness/useExhaustiveDependencies: whoever shuts the block again is left to it.
  useEffect(() => {
    if (buried && !isOpen) {
      game.ui.toggleOpen('cutaway');
    }
  }, [buried]);
  if (!buried || !isOpen || !isDrawn) {
    return null;
  }
  return (
    <span
      className="spot buried"
      ref={anchor(`place:${placeOf(buried.hole, view.facing)}:${buried.depth}`)}
      aria-hidden
    >
      {buried.wentIn !== null && <b>{buried.wentIn + 1}</b>}
    </span>
  );
}

export function Overlay({ game }: Props): ReactElement {
  const { t } = useTranslation();
  const judged = useJudged(game);
  const { view } = useGameState(game);
  const colour = nextColour(view, useStore(game.ui));
  return (
    <>
      <BlockOverlay game={game} markOf={(hole) => markFor(t, judged, makePush(hole, judged.isSolo ? colour : null))} />
      <BuriedPeg game={game} />
    </>
  );
}

export function Standing({ game }: Props): ReactElement {
  const { t } = useTranslation();
  const { view, toMove } = useGameState(game).shown;
  const { showsAnswers, playing } = useAnalysis(game);
  const judged = useJudged(game);
  const name = nameSeat(t, game, toMove ?? '');
  const phase = view.standing?.phase ?? 'turn';
  const whose = judged.isSolo ? '' : t('analysis.toMove', { name });
  if (phase !== 'turn') {
    return <>{t(`block.prompt.${phase}`, { name })}</>;
  }
  if (!showsAnswers || playing) {
    return <>{playing ? whose : `${whose} ${t('analysis.tryAny')}`}</>;
  }
  const best = bestVerdict(judged.verdicts ?? []);
  return (
    <>
      {tellBest(t, judged, name)} {/* Only one colour's verdicts are in view, and the best move may have the other. */}
      {judged.isSolo && best && t('analysis.best.move', { move: nameMove(t, best.move, view) })}
      <Legend judged={judged} />
    </>
  );
}

const EDIT: ButtonAction<AnalysedGame<BlockTypes, BlockUiStore>> = {
  name: 'analysis.tool.edit',
  icon: PencilRuler,
  run: (game) => layScreen(editorFor(draftOfView(gameState(game).view))),
};

/** Two places are left after Verdicts and Edit. The rules' own tools come first, and then Cutaway and Replay. */
export function Tools({ game }: Props): ReactElement {
  const { t } = useTranslation();
  const { tip, xray, cutaway, slowPush } = BLOCK_ACTIONS;
  const { options } = useGameState(game).setup;
  const judged = useJudged(game);
  const look = markFor(t, judged, 'look');
  const hasMoveTool = usualMove(options) !== null;
  useKeys(game, tip, xray, cutaway, slowPush);
  const lookNote = look && (
    <>
      {look.badge} <span className="unseen">{look.words}</span>
    </>
  );
  return (
    <>
      {!hasMoveTool && <ActionTool action={ANALYSIS_ACTIONS.run} game={game} />}
      <ActionTool action={ANALYSIS_ACTIONS.verdicts} game={game} />
      {!judged.isSolo && !options.turning && <ActionTool action={cutaway} game={game} />}
      <ActionTool action={EDIT} game={game} />
      {judged.isSolo && <ColourChoice game={game} />}
      {hasMoveTool && (
        <MoveSlot game={game}>
          <MoveTools game={game} lookNote={lookNote ?? ''} />
        </MoveSlot>
      )}
    </>
  );
}
