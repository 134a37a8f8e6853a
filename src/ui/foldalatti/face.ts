import type { TFunction } from 'i18next';
import { blockCustoms, freeCustoms } from '../../match/blockCustoms.ts';
import { type FreeTypes, freePlay } from '../../rules/foldalatti/freePlay.ts';
import { type BlockTypes, foldalatti } from '../../rules/foldalatti/game.ts';
import type { Mode } from '../../rules/foldalatti/modes.ts';
import type { BlockOptions } from '../../rules/foldalatti/options.ts';
import { THREE_IN_A_ROW } from '../../rules/foldalatti/patterns.ts';
import type { Face } from '../face.ts';
import { BlockScores } from './BlockScores.tsx';
import { BlockStage } from './BlockStage.tsx';
import { FreeControls } from './FreeControls.tsx';
import { FreePrompt } from './FreePrompt.tsx';
import { GameControls } from './GameControls.tsx';
import { GamePrompt } from './GamePrompt.tsx';
import { HoleButtons } from './HoleButtons.tsx';
import { useHandling } from './handling.ts';
import { XrayTool } from './InspectTools.tsx';
import { describeBlock } from './sights.ts';
import { nameMove, tellBlock } from './tell.ts';
import { facesOfMove } from './useLit.ts';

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

export const blockFace: Face<BlockTypes> = {
  game: foldalatti,
  customs: blockCustoms,
  Scene: BlockStage,
  Overlay: HoleButtons,
  Scores: BlockScores,
  Controls: GameControls,
  ReplayControls: XrayTool,
  Prompt: GamePrompt,
  title: (t, options) => t(`${textsOf(options)}.name`),
  goal: goalOf,
  tell: tellBlock,
  describe: describeBlock,
  nameMove,
  light: (move) => useHandling.setState({ lit: facesOfMove(move), ...(move && { xray: true }) }),
};

export const freeFace: Face<FreeTypes> = {
  game: freePlay,
  customs: freeCustoms,
  Scene: BlockStage,
  Overlay: HoleButtons,
  Scores: BlockScores,
  Controls: FreeControls,
  Prompt: FreePrompt,
  title: (t) => t('page.freePlay'),
  goal: (t) => t('block.prompt.free'),
  tell: tellBlock,
  describe: describeBlock,
};
