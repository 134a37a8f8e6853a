import { type ComponentType, lazy } from 'react';
import type { GameId } from '../../rules/game.ts';
import { BlockChooser } from '../foldalatti/chooser/BlockChooser.tsx';

/** Each game's part of the Play dialog. */
export const CHOOSERS: Readonly<Record<GameId, ComponentType>> = {
  foldalatti: BlockChooser,
  ludo: lazy(() => import('../ludo/LudoChooser.tsx')),
};
