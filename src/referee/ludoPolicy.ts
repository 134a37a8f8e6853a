import type { LudoTypes } from '../rules/ludo/game.ts';
import { makeRoll } from '../rules/ludo/notation.ts';
import { diceCount } from '../rules/ludo/options.ts';
import { onlyRealMove, sensibleMoves } from '../rules/ludo/sameResult.ts';
import { attemptOf, TRIES } from '../rules/ludo/tries.ts';
import type { TurnPolicy } from './turnPolicy.ts';

export const ludoPolicy: TurnPolicy<LudoTypes> = {
  optionsIn: ({ options }) => options,

  roll: ({ options }, rollDie) => makeRoll(Array.from({ length: diceCount(options) }, () => rollDie())),

  hasFinished: ({ options, finished }, seat) => options.playOn && finished.includes(seat),

  forced(state) {
    // Where a pass is the only other move, entering is no real choice. Nor are moves that all end alike.
    const move = onlyRealMove(state, sensibleMoves(state));
    if (move === 'pass') {
      const hasTriesLeft = (attemptOf(state) ?? TRIES) < TRIES;
      return { move, always: true, ...(hasTriesLeft && { instant: true }) };
    }
    return move === undefined || move === 'roll' ? null : { move, always: false };
  },
};
