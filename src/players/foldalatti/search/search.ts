import type { BlockState } from '../../../rules/foldalatti/state.ts';
import type { Steps } from '../../steps.ts';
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

/** With nothing to tell undecided lines apart, a search cuts off sooner, and so proves more with its nodes. */
const undecided = (): Score => 0;

/**
 * The true score of each of these moves that the nodes suffice to prove. A forced result shows at the first depth that
 * reaches it, so its distance is exact. A draw is proven only by a search to the game's last turn.
 */
export function* proveEach(
  state: BlockState,
  moves: readonly string[],
  nodes: number,
  oracle: Oracle | null,
): Steps<Map<string, Score>> {
  const rules = quickRulesFor(state.options);
  const position = positionOf(state);
  const search = new AlphaBeta(rules, nodes, oracle, undecided);
  const proven = new Map<string, Score>();
  for (let depth = 1; proven.size < moves.length; depth++) {
    for (const move of moves.filter((open) => !proven.has(open))) {
      const score = search.scoreMove(position, MOVE_NAMES.indexOf(move), depth, -BEYOND_ANY_SCORE, BEYOND_ANY_SCORE);
      if (search.isSpent) {
        return proven;
      }
      if (isForced(score) || depth >= rules.turnsLeftIn(position)) {
        proven.set(move, score);
      }
      yield;
    }
  }
  return proven;
}

/** The position's true score with the moves that reach it, or null if the nodes do not suffice. */
export function proveBest(state: BlockState, nodes: number, oracle: Oracle | null): Assessment | null {
  const rules = quickRulesFor(state.options);
  const position = positionOf(state);
  const search = new AlphaBeta(rules, nodes, oracle, undecided);
  const legal = listed(rules.movesIn(position));
  for (let depth = 1; ; depth++) {
    const isWhole = depth >= rules.turnsLeftIn(position);
    let best = -BEYOND_ANY_SCORE;
    const scores = legal.map((move) => {
      // Moves that tie are told from worse ones only where the score can be the last word.
      const floor = isWhole || isForced(best) ? best - 1 : best;
      const score = search.scoreMove(position, move, depth, floor, BEYOND_ANY_SCORE);
      best = Math.max(best, score);
      return score;
    });
    if (search.isSpent) {
      return null;
    }
    if (isWhole || isForced(best)) {
      return { moves: legal.filter((_, index) => scores[index] === best).map(nameOf), score: best, proven: true };
    }
  }
}

/** Whether it is proven that the move forces no result, either way, within so many turns. */
export function isOpenFor(state: BlockState, move: string, turns: number, nodes: number): boolean {
  const search = new AlphaBeta(quickRulesFor(state.options), nodes, null, undecided);
  let score = 0;
  // The shallower searches put the moves in order for the last.
  for (let depth = 1; depth <= turns && score === 0 && !search.isSpent; depth++) {
    score = search.scoreMove(positionOf(state), MOVE_NAMES.indexOf(move), depth, -1, 1);
  }
  return score === 0 && !search.isSpent;
}
