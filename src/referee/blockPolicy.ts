import { clearBlock } from '../rules/foldalatti/clearing.ts';
import type { FreeTypes } from '../rules/foldalatti/freePlay.ts';
import type { BlockTypes } from '../rules/foldalatti/game.ts';
import { legalMoves } from '../rules/foldalatti/legal.ts';
import type { TurnPolicy } from './turnPolicy.ts';

export const blockPolicy: TurnPolicy<BlockTypes> = {
  optionsIn({ standing }) {
    if (!standing) {
      throw new TypeError('Only free play has a view without a standing.');
    }
    return standing.options;
  },
  setUpLength: ({ standing }) => standing?.setUp ?? 0,
  forced: (state) => (legalMoves(state).includes('pass') ? { move: 'pass', always: true } : null),
  holds: (events) => events.at(-1)?.type === 'looked',
  clearing: clearBlock,
  hiding: {
    revealedNothing: ({ latest, phase, ending }) =>
      latest?.type === 'pushed' && !latest.fallen && phase !== 'rod' && !ending,
    startsBuried: ({ start }) => start !== undefined,
    isMidTurn: ({ phase }) => phase !== 'turn',
  },
};

export const freePlayPolicy: TurnPolicy<FreeTypes> = { optionsIn: () => ({}) };
