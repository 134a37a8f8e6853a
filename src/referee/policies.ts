import type { GameId } from '../rules/game.ts';
import { blockPolicy } from './blockPolicy.ts';
import { ludoPolicy } from './ludoPolicy.ts';
import type { TurnPolicy } from './turnPolicy.ts';

/** Both games at once. The page must not import this, as it loads Ludo only when needed. */
export const POLICIES: Readonly<Record<GameId, TurnPolicy>> = { foldalatti: blockPolicy, ludo: ludoPolicy };
