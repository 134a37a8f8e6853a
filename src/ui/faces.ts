import type { GameId } from '../rules/game.ts';
import type { Face } from './face.ts';
import { blockFace } from './foldalatti/face.ts';

/** Ludo is no part of the first load. */
export async function loadFace(game: GameId): Promise<Face> {
  switch (game) {
    case 'foldalatti':
      return blockFace;
    case 'ludo':
      return (await import('./ludo/face.tsx')).ludoFace;
  }
}
