import { rollDie } from '../device/chance.ts';
import type { LudoTypes } from '../rules/ludo/game.ts';
import { legalMoves } from '../rules/ludo/legal.ts';
import { makeRoll } from '../rules/ludo/notation.ts';
import { diceCount } from '../rules/ludo/options.ts';
import type { Customs } from './customs.ts';

export const ludoCustoms: Customs<LudoTypes> = {
  roll: ({ options }) => makeRoll(Array.from({ length: diceCount(options) }, rollDie)),

  forced(state, { forcedMoves }) {
    // Where a pass is the only other move, entering is no real choice.
    const [move, ...others] = legalMoves(state).filter((legal) => legal !== 'pass');
    if (move === undefined) {
      return state.result ? null : 'pass';
    }
    return forcedMoves && move !== 'roll' && others.length === 0 ? move : null;
  },
};
