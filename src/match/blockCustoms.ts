import type { FreeTypes } from '../rules/foldalatti/freePlay.ts';
import type { BlockTypes } from '../rules/foldalatti/game.ts';
import { legalMoves } from '../rules/foldalatti/legal.ts';
import type { Customs } from './customs.ts';

export const blockCustoms: Customs<BlockTypes> = {
  forced: (state) => (legalMoves(state).includes('pass') ? 'pass' : null),
  holds: (events) => events.at(-1)?.type === 'looked',
  isQuiet: ({ latest, phase, ending }) => latest?.type === 'pushed' && !latest.fallen && phase !== 'rod' && !ending,
  isMidTurn: ({ phase }) => phase !== 'turn',
};

export const freeCustoms: Customs<FreeTypes> = { unpaced: true };
