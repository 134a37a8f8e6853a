import type { GameId } from '../../rules/game.ts';
import { blockUi } from '../foldalatti/blockUi.ts';
import type { GameUi } from './gameUi.ts';

/** Ludo is no part of the first load. */
export async function loadGameUi(game: GameId): Promise<GameUi> {
  switch (game) {
    case 'foldalatti':
      return blockUi;
    case 'ludo':
      return (await import('../ludo/ludoUi.ts')).ludoUi;
  }
}
