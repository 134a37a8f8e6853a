import { foldalatti } from './foldalatti/game.ts';
import type { Game, GameId } from './game.ts';
import { ludo } from './ludo/game.ts';

/** Both games at once. The page must not import this, as it loads Ludo only when needed. */
export const GAMES: Readonly<Record<GameId, Game>> = { foldalatti, ludo };
