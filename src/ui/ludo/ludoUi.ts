import type { TFunction } from 'i18next';
import { ludoPolicy } from '../../referee/ludoPolicy.ts';
import { type LudoTypes, ludo } from '../../rules/ludo/game.ts';
import type { LudoOptions } from '../../rules/ludo/options.ts';
import type { GameUi } from '../games/gameUi.ts';
import { Controls } from './Controls.tsx';
import { Dice } from './Dice.tsx';
import { describe } from './describe.ts';
import { LudoResult } from './LudoResult.tsx';
import { nameMove } from './moveWords.ts';
import { Overlay } from './Overlay.tsx';
import { Prompt } from './Prompt.tsx';
import { recap } from './recap.ts';
import { Scene } from './Scene.tsx';
import { Scores } from './Scores.tsx';
import { tell } from './tell.ts';
import { createLudoUi, type LudoUiStore } from './uiState.ts';
import { ViewTools } from './ViewTools.tsx';

function goal(t: TFunction, { teams, playOn }: LudoOptions): string {
  if (teams) {
    return t('ludo.goal.teams');
  }
  return t(playOn ? 'ludo.goal.playOn' : 'ludo.goal.alone');
}

export const ludoUi: GameUi<LudoTypes, LudoUiStore> = {
  rules: ludo,
  policy: ludoPolicy,
  createUi: createLudoUi,
  Scene,
  Overlay,
  Scores,
  Controls,
  ReplayControls: Dice,
  Prompt,
  Result: LudoResult,
  ViewTools,
  title: (t) => t('page.game.ludo.name'),
  goal,
  tell,
  recap,
  describe,
  nameMove,
  light: (ui, litMove) => ui.setState({ litMove }),
};
