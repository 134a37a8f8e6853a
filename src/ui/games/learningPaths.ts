import type { ComponentType } from 'react';
import type { GameId } from '../../rules/game.ts';
import { BlockPath } from '../foldalatti/learn/BlockPath.tsx';
import { LudoPath } from '../ludo/LudoPath.tsx';

/** Each game's part of the Learn dialog. */
export const LEARNING_PATHS: Readonly<Record<GameId, ComponentType>> = { foldalatti: BlockPath, ludo: LudoPath };
