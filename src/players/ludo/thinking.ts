import { uniformFloat64 } from 'pure-rand/distribution/uniformFloat64';
import { mersenne } from 'pure-rand/generator/mersenne';
import { legalMoves } from '../../rules/ludo/legal.ts';
import type { LudoState } from '../../rules/ludo/state.ts';
import type { GameRecord } from '../../rules/record/record.ts';
import type { Hint, Thinking } from '../thinking.ts';
import type { Choice } from './choices.ts';
import { chooseBest, chooseEasy, chooseMiddle } from './levels.ts';
import { positionOf } from './position.ts';
import { reasonFor } from './reasons.ts';
import learnt from './weights.json' with { type: 'json' };

const WEIGHTS = Float64Array.from(learnt);

/** Level 1 is easy, 2 is the middle one, and any higher is the best. */
export function chooseAtLevel(state: LudoState, level: number, seed: number): Choice {
  if (level <= 1) {
    const generator = mersenne(seed);
    return chooseEasy(state, () => uniformFloat64(generator));
  }
  return level === 2 ? chooseMiddle(state) : chooseBest(state, WEIGHTS);
}

function hint(record: GameRecord): Hint {
  const state = positionOf(record);
  const legal = legalMoves(state);
  if (legal.includes('roll')) {
    return { move: 'roll', reason: 'only' };
  }
  const choice = chooseBest(state, WEIGHTS);
  return { move: choice.move, reason: legal.length === 1 ? 'only' : reasonFor(state, choice) };
}

export const ludoThinking: Thinking = {
  prepare: async (record) => void positionOf(record),
  // With the move's number in the seed, one seed for a whole game does not repeat one choice.
  choose: (record, level, seed) => chooseAtLevel(positionOf(record), level, seed + record.moves.length).move,
  hint,
};
