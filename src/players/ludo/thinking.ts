import { uniformFloat64 } from 'pure-rand/distribution/uniformFloat64';
import { mersenne } from 'pure-rand/generator/mersenne';
import { legalMoves } from '../../rules/ludo/legal.ts';
import type { LudoState } from '../../rules/ludo/state.ts';
import { trackOf } from '../../rules/ludo/track.ts';
import type { GameRecord } from '../../rules/record/record.ts';
import type { Hint, Thinking } from '../thinking.ts';
import { asOffered, type Choice } from './choices.ts';
import { chooseBest, chooseEasy, chooseMiddle } from './levels.ts';
import { positionOf } from './position.ts';
import { reasonFor } from './reasons.ts';
import { WEIGHTS } from './weights.ts';

function chooseHard(state: LudoState): Choice {
  return chooseBest(state, WEIGHTS[trackOf(state.options).squares]);
}

/** Level 1 is easy, 2 is the middle one, and any higher is the best. */
export function chooseAtLevel(state: LudoState, level: number, seed: number): Choice {
  if (level <= 1) {
    const generator = mersenne(seed);
    return chooseEasy(state, () => uniformFloat64(generator));
  }
  return level === 2 ? chooseMiddle(state) : chooseHard(state);
}

function hint(record: GameRecord): Hint {
  const state = positionOf(record);
  const legal = legalMoves(state);
  if (legal.includes('roll')) {
    return { move: 'roll', reason: 'only' };
  }
  const choice = asOffered(state, chooseHard(state));
  return { move: choice.move, reason: legal.length === 1 ? 'only' : reasonFor(state, choice) };
}

export const ludoThinking: Thinking = {
  prepare: async (record) => void positionOf(record),
  // With the move's number in the seed, one seed for a whole game does not repeat one choice.
  choose: (record, level, seed) => chooseAtLevel(positionOf(record), level, seed + record.moves.length).move,
  hint,
};
