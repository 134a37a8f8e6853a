import type { GameId } from '../rules/game.ts';
import type { Thinking } from './thinking.ts';

/** Loads a game's computer players on first use. */
export async function thinkingFor(game: GameId): Promise<Thinking> {
  switch (game) {
    case 'foldalatti':
      return (await import('./foldalatti/thinking.ts')).blockThinking;
    case 'ludo':
      return (await import('./ludo/thinking.ts')).ludoThinking;
  }
}
