import { isOpening, legalMoves } from '../../rules/foldalatti/legal.ts';
import type { BlockState } from '../../rules/foldalatti/state.ts';
import { afterOpening, afterTurn } from './after.ts';
import { type Assessment, bestOf, outcomeOf, type Score, scoreOfFinished } from './score.ts';
import type { Oracle } from './search/alphaBeta.ts';
import { positionOf } from './search/position.ts';
import { searchBest } from './search/search.ts';
import { oracleFor } from './tables/oracle.ts';

export const STRONGEST_NODES = 1_200_000;

function scoreOfMove(state: BlockState, move: string, oracle: Oracle): Score | null {
  const next = afterTurn(state, move);
  if (next.ending) {
    return scoreOfFinished(next, state.mover);
  }
  const score = oracle(positionOf(next));
  return score === null ? null : 0 - score;
}

/** The share of the opponent's replies that would spoil their result. */
function trapShare(state: BlockState, theirScore: Score, oracle: Oracle): number {
  const replies = legalMoves(state);
  const slips = replies.filter((reply) => outcomeOf(scoreOfMove(state, reply, oracle) ?? 0) !== outcomeOf(theirScore));
  return slips.length / Math.max(1, replies.length);
}

/** The quickest wins or the longest defences; short of a win, those of them that are easiest to go wrong against. */
function bestByTable(state: BlockState, score: Score, oracle: Oracle): Assessment {
  const best = legalMoves(state).filter((move) => scoreOfMove(state, move, oracle) === score);
  const isWorthTraps = score <= 0 && best.length > 1;
  const moves = isWorthTraps ? bestOf(best, (move) => trapShare(afterTurn(state, move), -score, oracle)) : best;
  return { moves, score, proven: true };
}

/** Where there is a table, the holes are alike. */
function assessOpening(state: BlockState, oracle: Oracle): Assessment {
  const opened = afterOpening(state);
  const score = oracle(positionOf(opened));
  const side = opened.mover === state.mover ? 1 : -1;
  return { moves: legalMoves(state), score: side * (score ?? 0), proven: score !== null };
}

/** The best that can be said of a position in which a turn is due: from a table, or else by searching `nodes`. */
export function assess(state: BlockState, nodes: number): Assessment {
  const oracle = oracleFor(state.options);
  if (!oracle) {
    return searchBest(state, nodes, null);
  }
  if (isOpening(state)) {
    return assessOpening(state, oracle);
  }
  const score = oracle(positionOf(state));
  // Asking the table at every node makes a node twice as dear.
  return score === null ? searchBest(state, nodes / 2, oracle) : bestByTable(state, score, oracle);
}

/** What one move is worth to the player who makes it. */
export function assessMove(state: BlockState, move: string, nodes: number): Omit<Assessment, 'moves'> {
  const next = afterTurn(state, move);
  if (next.ending) {
    return { score: scoreOfFinished(next, state.mover), proven: true };
  }
  const { score, proven } = assess(next, nodes);
  return { score: -score, proven };
}
