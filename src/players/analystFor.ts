import type { GameId } from '../rules/game.ts';
import type { Analyst } from './analyst.ts';

/** Loads a game's analysis on first use. */
export async function analystFor(game: GameId): Promise<Analyst> {
  switch (game) {
    case 'foldalatti':
      return (await import('./foldalatti/analyst.ts')).blockAnalyst;
    case 'ludo':
      return (await import('./ludo/analyst.ts')).ludoAnalyst;
  }
}
