// What is proven in a game for two. Unlike the strongest player, nothing here makes do with an estimate.
import type { Colour } from '../../rules/foldalatti/bores.ts';
import { isOpening, legalMoves } from '../../rules/foldalatti/legal.ts';
import type { BlockState } from '../../rules/foldalatti/state.ts';
import type { Steps } from '../steps.ts';
import { after, afterOpening, settled } from './after.ts';
import { type Score, scoreOfFinished } from './score.ts';
import type { Oracle } from './search/alphaBeta.ts';
import { positionOf } from './search/position.ts';
import { proveBest, proveEach } from './search/search.ts';

/** The true score, with its exact distance, of each move for which it is known. */
export type Values = ReadonlyMap<string, Score>;

export function scoreFor(side: Colour, state: BlockState, moversScore: Score): Score {
  return state.mover === side ? moversScore : 0 - moversScore;
}

/** The score for `side` where it takes no search: from the ending or a table. */
export function knownValue(position: BlockState, side: Colour, oracle: Oracle | null): Score | null {
  const state = settled(position);
  if (state.ending) {
    return scoreOfFinished(state, side);
  }
  if (!oracle) {
    return null;
  }
  const opened = afterOpening(state);
  const score = oracle(positionOf(opened));
  return score === null ? null : scoreFor(side, opened, score);
}

/** A table knows no position of the opening, so a search from there could not ask it. */
function isSearchable(state: BlockState, oracle: Oracle | null): boolean {
  return !oracle || !isOpening(state);
}

/** Asking the table at every node makes a node twice as dear. */
function nodesWith(oracle: Oracle | null, nodes: number): number {
  return oracle ? nodes / 2 : nodes;
}

/** For the position's mover, in any phase. Null where it is not proven. */
export function valueOfPosition(position: BlockState, nodes: number, oracle: Oracle | null): Score | null {
  const state = settled(position);
  const known = knownValue(state, position.mover, oracle);
  if (known !== null || !isSearchable(state, oracle)) {
    return known;
  }
  const proof = proveBest(state, nodesWith(oracle, nodes), oracle);
  return proof && scoreFor(position.mover, state, proof.score);
}

/** For the mover, where a turn is due. The moves share the nodes. */
export function* valuesOfMoves(state: BlockState, nodes: number, oracle: Oracle | null): Steps<Values> {
  const values = new Map<string, Score>();
  for (const move of legalMoves(state)) {
    const known = knownValue(after(state, move), state.mover, oracle);
    if (known !== null) {
      values.set(move, known);
    }
  }
  const open = legalMoves(state).filter((move) => !values.has(move));
  if (open.length === 0 || !isSearchable(state, oracle)) {
    return values;
  }
  return new Map([...values, ...(yield* proveEach(state, open, nodesWith(oracle, nodes), oracle))]);
}

/** All the moves that are proven to be best, where a turn is due. None if the nodes do not suffice. */
export function bestMovesOf(state: BlockState, nodes: number, oracle: Oracle | null): readonly string[] {
  const known = knownValue(state, state.mover, oracle);
  if (known !== null) {
    return legalMoves(state).filter((move) => knownValue(after(state, move), state.mover, oracle) === known);
  }
  return proveBest(state, nodesWith(oracle, nodes), oracle)?.moves ?? [];
}
