import type { TFunction } from 'i18next';
import { ludoPolicy } from '../../referee/ludoPolicy.ts';
import { type LudoTypes, ludo } from '../../rules/ludo/game.ts';
import { areSameRules } from '../../rules/ludo/houseRules.ts';
import { type LudoOptions, PRESETS, pawnCount } from '../../rules/ludo/options.ts';
import { describe } from '../../words/ludo/describe.ts';
import { nameMove } from '../../words/ludo/moveWords.ts';
import { isPlain, recap, tell, tellPictured } from '../../words/ludo/tell.ts';
import { ActionButton } from '../state/actions.tsx';
import type { GameUi } from '../state/activeGame.ts';
import { LUDO_ACTIONS } from './actions.ts';
import { Controls } from './Controls.tsx';
import { createLudoUi, type LudoUiStore } from './choosing.ts';
import { Overlay } from './Overlay.tsx';
import { Prompt } from './Prompt.tsx';
import { LudoResult } from './Result.tsx';
import { Scene } from './Scene.tsx';
import { Scores } from './Scores.tsx';
import { Story } from './Story.tsx';

function goal(t: TFunction, options: LudoOptions): string {
  const pawns = pawnCount(options);
  if (options.teams) {
    return t('ludo.goal.teams', { pawns: 2 * pawns });
  }
  return options.playOn ? t('ludo.goal.playOn') : t('ludo.goal.alone', { pawns });
}

export const ludoUi: GameUi<LudoTypes, LudoUiStore> = {
  rules: ludo,
  policy: ludoPolicy,
  createUi: createLudoUi,
  Scene,
  Overlay,
  Scores,
  Controls,
  Prompt,
  Result: LudoResult,
  ViewTools: ({ game }) => (
    <span className="header-slot">
      <ActionButton action={LUDO_ACTIONS.fromAbove} game={game} className="round" />
    </span>
  ),
  title: (t) => t('page.game.ludo.name'),
  goal,
  isForChildren: (options) => areSameRules(options, PRESETS.littleOnes),
  tell,
  recap,
  story: { Pictures: Story, tellPictured, isPlain },
  describe,
  nameMove,
};
