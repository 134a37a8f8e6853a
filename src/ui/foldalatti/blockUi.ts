import type { TFunction } from 'i18next';
import { lazy } from 'react';
import { blockPolicy, freePlayPolicy } from '../../referee/blockPolicy.ts';
import { type FreeTypes, freePlay } from '../../rules/foldalatti/freePlay.ts';
import { type BlockTypes, foldalatti } from '../../rules/foldalatti/game.ts';
import type { Mode } from '../../rules/foldalatti/modes.ts';
import type { BlockOptions } from '../../rules/foldalatti/options.ts';
import { THREE_IN_A_ROW } from '../../rules/foldalatti/patterns.ts';
import type { GameUi } from '../games/gameUi.ts';
import { BarePrompt } from './BarePrompt.tsx';
import { BlockScores } from './BlockScores.tsx';
import { describeBlock } from './describe.ts';
import { GameControls } from './GameControls.tsx';
import { GamePrompt } from './GamePrompt.tsx';
import { InsideTools } from './inside/InsideTools.tsx';
import { Overlay } from './inside/Overlay.tsx';
import { ViewTools } from './inside/ViewTools.tsx';
import { Scene } from './Scene.tsx';
import { nameMove, recapBlock, tellBlock } from './tell.ts';
import { type BlockUiStore, createBlockUi } from './uiState.ts';
import { holesOfMove } from './useLit.ts';

/** The plain names speak of three in a row, so a game with another pattern goes by other words. */
function textsOf({
  mode,
  pattern,
}: BlockOptions): `block.mode.${Mode}` | `block.ownPattern.pattern${'Below' | 'Both'}` {
  const isOwn = (mode === 'patternBelow' || mode === 'patternBoth') && pattern.join() !== THREE_IN_A_ROW.join();
  return isOwn ? `block.ownPattern.${mode}` : `block.mode.${mode}`;
}

function goalOf(t: TFunction, options: BlockOptions): string {
  const { mode, goal } = options;
  return mode === 'solitaire' && (goal === 'same' || goal === 'mirror')
    ? t(`block.soloGoal.${goal}`)
    : t(`${textsOf(options)}.goal`);
}

export const blockUi: GameUi<BlockTypes, BlockUiStore> = {
  rules: foldalatti,
  policy: blockPolicy,
  createUi: createBlockUi,
  Scene,
  Overlay,
  ViewTools,
  Scores: BlockScores,
  Controls: GameControls,
  ReplayControls: InsideTools,
  Prompt: GamePrompt,
  Result: lazy(() => import('./BlockResult.tsx')),
  title: (t, options) => t(`${textsOf(options)}.name`),
  goal: goalOf,
  tell: tellBlock,
  recap: recapBlock,
  describe: describeBlock,
  nameMove,
  light: (ui, move) => ui.setState({ lit: holesOfMove(move) }),
  hasReview: ({ first }) => first !== null,
};

/** The block without turns. Free play and lessons bring their own toolbars. */
export const bareBlockUi: GameUi<FreeTypes, BlockUiStore> = {
  rules: freePlay,
  policy: freePlayPolicy,
  createUi: createBlockUi,
  Scene,
  Overlay,
  ViewTools,
  Scores: BlockScores,
  Controls: () => null,
  Prompt: BarePrompt,
  title: (t) => t('page.freePlay'),
  goal: (t) => t('block.prompt.free'),
  tell: tellBlock,
  recap: recapBlock,
  describe: describeBlock,
};
