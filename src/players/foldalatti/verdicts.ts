import { legalMoves } from '../../rules/foldalatti/legal.ts';
import type { BlockState } from '../../rules/foldalatti/state.ts';
import type { Effort, MoveVerdict } from '../analysis.ts';
import type { Steps } from '../steps.ts';
import { after } from './after.ts';
import { isForced, lastTurnOf, outcomeOf, type Score } from './score.ts';
import type { Oracle } from './search/alphaBeta.ts';
import { fewestMoves, isSolo } from './solitaire.ts';
import { isSolved } from './solved.ts';
import { assess, assessMove, STRONGEST_NODES } from './strongest.ts';
import { oracleFor } from './tables/oracle.ts';
import { isPrepared, prepareTable } from './tables/tableFor.ts';
import { type Values, valueOfPosition, valuesOfMoves } from './values.ts';

const NODES: Readonly<Record<Effort, number>> = { quick: 300_000, deep: 1_600_000 };

/** Once a position is known to be lost, every move's proof is within reach, and worth the wait. */
const NODES_WHEN_LOST = 20_000_000;

export function verdictOf(state: BlockState, move: string, score: Score | null | undefined): MoveVerdict {
  if (score === null || score === undefined) {
    return { move };
  }
  return { move, outcome: outcomeOf(score), ...(isForced(score) && { turns: lastTurnOf(score) - state.turns }) };
}

/** The rod and the quarter turn are worth what the position after them is worth. */
function valueOfOwed(state: BlockState, effort: Effort, oracle: Oracle | null): Score | null {
  const value = valueOfPosition(state, NODES[effort], oracle);
  if (value !== null || effort === 'quick') {
    return value;
  }
  const { score, proven } = assessMove(state, legalMoves(state)[0] ?? '', STRONGEST_NODES);
  return proven ? score : null;
}

/** The hint's search takes the moves in another order, and so now and then proves what the other could not. */
function* withHint(state: BlockState, values: Values, oracle: Oracle | null): Steps<Values> {
  const { moves, score, proven } = assess(state, STRONGEST_NODES);
  if (!proven) {
    return values;
  }
  const others = score < 0 ? yield* valuesOfMoves(state, NODES_WHEN_LOST, oracle) : values;
  return new Map([...others, ...moves.map((move) => [move, score] as const)]);
}

export function* verdictsIn(state: BlockState, effort: Effort): Steps<MoveVerdict[]> {
  const { options } = state;
  const legal = legalMoves(state);
  if (legal.length === 0) {
    return [];
  }
  if (isSolo(state)) {
    return legal.map((move) => ({ move, outcome: 'win', turns: 1 + fewestMoves(after(state, move)) }));
  }
  if (effort === 'deep' || isSolved(options)) {
    yield* prepareTable(options);
  }
  const oracle = isPrepared(options) ? oracleFor(options) : null;
  if (state.phase !== 'turn') {
    const value = valueOfOwed(state, effort, oracle);
    return legal.map((move) => verdictOf(state, move, value));
  }
  const found = yield* valuesOfMoves(state, NODES[effort], oracle);
  const values = effort === 'deep' && found.size < legal.length ? yield* withHint(state, found, oracle) : found;
  return legal.map((move) => verdictOf(state, move, values.get(move)));
}
