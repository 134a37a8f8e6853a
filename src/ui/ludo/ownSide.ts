import { SEATS } from '../../rules/ludo/board.ts';
import { useGameState } from '../games/activeGame.ts';
import type { LudoGame } from './uiState.ts';

/** How many sides clockwise from the front the viewer sits. Online, that is by their own colour's yard. */
export function useOwnSide(game: LudoGame): number {
  // A seat that changes hands comes with an update.
  useGameState(game);
  const { isRemote, seats } = game.connection;
  return isRemote
    ? Math.max(
        0,
        SEATS.findIndex((seat) => seats.includes(seat)),
      )
    : 0;
}
