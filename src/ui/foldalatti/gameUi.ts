import type { TFunction } from 'i18next';
import { lazy } from 'react';
import { blockPolicy, freePlayPolicy } from '../../referee/blockPolicy.ts';
import { type FreeTypes, freePlay } from '../../rules/foldalatti/freePlay.ts';
import { type BlockTypes, foldalatti } from '../../rules/foldalatti/game.ts';
import type { Mode } from '../../rules/foldalatti/modes.ts';
import { type BlockOptions, PEGS, TURN_LIMIT } from '../../rules/foldalatti/options.ts';
import { THREE_IN_A_ROW } from '../../rules/foldalatti/patterns.ts';
import type { GameUi } from '../state/activeGame.ts';
import { type BlockUiStore, createBlockUi } from './blockState.ts';
import { GameControls } from './Controls.tsx';
import { describeBlock } from './describe.ts';
import { Overlay } from './Overlay.tsx';
import { BarePrompt, GamePrompt } from './Prompt.tsx';
import { Scene } from './Scene.tsx';
import { BlockScores } from './Scores.tsx';
import { nameMove, recapBlock, tellBlock } from './tell.ts';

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

/** The mode, and each option that is not the usual one. */
export function describeOptions(t: TFunction, options: BlockOptions): string {
  const { noRepeat, turning, pegs, turnLimit } = options;
  const parts = [
    t(`${textsOf(options)}.name`),
    noRepeat && t('block.variation.noRepeat.name'),
    turning && t('block.variation.turning.name'),
    pegs !== PEGS.usual && t('analysis.option.pegs', { number: pegs }),
    turnLimit !== TURN_LIMIT.usual && t('analysis.option.turnLimit', { number: turnLimit }),
  ];
  return parts.filter(Boolean).join(' · ');
}

export const blockUi: GameUi<BlockTypes, BlockUiStore> = {
  rules: foldalatti,
  policy: blockPolicy,
  createUi: createBlockUi,
  Scene,
  Overlay,
  Scores: BlockScores,
  Controls: GameControls,
  Prompt: GamePrompt,
  Result: lazy(() => import('./Result.tsx')),
  title: (t, options) => t(`${textsOf(options)}.name`),
  goal: goalOf,
  tell: tellBlock,
  recap: recapBlock,
  describe: describeBlock,
  nameMove,
};

/** The block without turns. Free play and lessons bring their own toolbars. */
export const bareBlockUi: GameUi<FreeTypes, BlockUiStore> = {
  rules: freePlay,
  policy: freePlayPolicy,
  createUi: createBlockUi,
  Scene,
  Overlay,
  Scores: BlockScores,
  Controls: () => null,
  Prompt: BarePrompt,
  title: (t) => t('page.freePlay'),
  goal: (t) => t('block.prompt.free'),
  tell: tellBlock,
  recap: recapBlock,
  describe: describeBlock,
};
