import type { TFunction } from 'i18next';
import { ludoCustoms } from '../../match/ludoCustoms.ts';
import { type LudoTypes, ludo } from '../../rules/ludo/game.ts';
import type { LudoOptions } from '../../rules/ludo/options.ts';
import type { Face } from '../face.ts';
import { Controls } from './Controls.tsx';
import { Dice } from './Dice.tsx';
import { describe } from './describe.ts';
import { lightBoard } from './lights.ts';
import { nameMove } from './moveWords.ts';
import { Overlay } from './Overlay.tsx';
import { Prompt } from './Prompt.tsx';
import { Scene } from './Scene.tsx';
import { Scores } from './Scores.tsx';
import { tell } from './tell.ts';

function goal(t: TFunction, { teams, playOn }: LudoOptions): string {
  if (teams) {
    return t('ludo.goal.teams');
  }
  return t(playOn ? 'ludo.goal.playOn' : 'ludo.goal.alone');
}

export const ludoFace: Face<LudoTypes> = {
  game: ludo,
  customs: ludoCustoms,
  Scene,
  Overlay,
  Scores,
  Controls,
  ReplayControls: Dice,
  Prompt,
  title: (t) => t('page.game.ludo.name'),
  goal,
  tell,
  describe,
  nameMove,
  light: (move) => lightBoard({ move }),
};
