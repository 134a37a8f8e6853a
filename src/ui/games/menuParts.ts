import type { ReactNode } from 'react';
import type { GameId } from '../../rules/game.ts';
import { PositionItems } from '../foldalatti/PositionItems.tsx';
import type { GameProps } from './gameUi.ts';

interface MenuPart {
  Items(props: GameProps): ReactNode;
}

/** What a game adds to the menu. */
export const MENU_PARTS: Readonly<Partial<Record<GameId, MenuPart>>> = { foldalatti: { Items: PositionItems } };
