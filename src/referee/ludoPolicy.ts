import type { LudoTypes } from '../rules/ludo/game.ts';
import { legalMoves } from '../rules/ludo/legal.ts';
import { makeRoll } from '../rules/ludo/notation.ts';
import { diceCount } from '../rules/ludo/options.ts';
import type { TurnPolicy } from './turnPolicy.ts';

export const ludoPolicy: TurnPolicy<LudoTypes> = {
  optionsIn: ({ options }) => options,

  roll: ({ options }, rollDie) => makeRoll(Array.from({ length: diceCount(options) }, () => rollDie())),

  forced(state) {
    // Where a pass is the only other move, entering is no real choice.
    const [move, ...others] = legalMoves(state).filter((legal) => legal !== 'pass');
    if (move === undefined) {
      return state.result ? null : { move: 'pass', always: true };
    }
    return move !== 'roll' && others.length === 0 ? { move, always: false } : null;
  },
};
