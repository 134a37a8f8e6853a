import type { BlockState } from '../../../rules/foldalatti/state.ts';
import { type Assessment, BEYOND_ANY_SCORE, isForced, lastTurnOf, type Score } from '../score.ts';
import { AlphaBeta, type Oracle } from './alphaBeta.ts';
import { positionOf } from './position.ts';
import { MOVE_NAMES, quickRulesFor } from './quickRules.ts';

function listed(moves: number): number[] {
  return [...MOVE_NAMES.keys()].filter((move) => moves & (1 << move));
}

function nameOf(move: number): string {
  return MOVE_NAMES[move] ?? '';
}

/** Looks one turn further ahead each time, until the result is proven or the nodes are spent. */
export function searchBest(state: BlockState, nodes: number, oracle: Oracle | null): Assessment {
  const rules = quickRulesFor(state.options);
  const position = positionOf(state);
  const search = new AlphaBeta(rules, nodes, oracle);
  const legal = listed(rules.movesIn(position));
  let favourites = legal;
  let score = 0;
  let proven = false;
  for (let depth = 1; !proven; depth++) {
    let best = -BEYOND_ANY_SCORE;
    let equals: number[] = [];
    for (const move of new Set([...favourites, ...legal])) {
      // One below the best, so that an equal move shows as equal.
      const found = search.scoreMove(position, move, depth, best - 1, BEYOND_ANY_SCORE);
      if (found > best) {
        best = found;
        equals = [];
      }
      if (found === best) {
        equals.push(move);
      }
    }
    if (search.isSpent && depth > 1) {
      break;
    }
    // Among equal moves, those that looked best a turn nearer give a short-sighted opponent most trouble.
    const steady = equals.filter((move) => favourites.includes(move));
    favourites = steady.length > 0 ? steady : equals;
    score = best;
    proven = state.turns + depth >= (isForced(best) ? lastTurnOf(best) - 1 : rules.lastTurn);
  }
  return { moves: favourites.map(nameOf), score, proven: proven || isForced(score) };
}

/** Every legal move's score, as far ahead as the depth and the nodes allow. */
export function searchEach(state: BlockState, deepest: number, nodes: number): Map<string, Score> {
  const rules = quickRulesFor(state.options);
  const position = positionOf(state);
  const search = new AlphaBeta(rules, nodes, null);
  const legal = listed(rules.movesIn(position));
  let scores: Score[] = [];
  for (let depth = 1; depth <= deepest && !search.isSpent; depth++) {
    const found = legal.map((move) => search.scoreMove(position, move, depth, -BEYOND_ANY_SCORE, BEYOND_ANY_SCORE));
    scores = search.isSpent && depth > 1 ? scores : found;
  }
  return new Map(legal.map((move, index) => [nameOf(move), scores[index] ?? 0]));
}
