import { legalMoves } from '../../rules/foldalatti/legal.ts';
import type { BlockState } from '../../rules/foldalatti/state.ts';
import type { Hint } from '../thinking.ts';
import { explain } from './explain.ts';
import { pick } from './luck.ts';
import { type Assessment, outcomeOf } from './score.ts';
import { assess, assessMove, STRONGEST_NODES } from './strongest.ts';

/** The rod and the quarter turn are worth what the position after them is worth. */
function assessOwed(state: BlockState): Assessment {
  const moves = legalMoves(state);
  return { moves, ...assessMove(state, moves[0] ?? '', STRONGEST_NODES) };
}

/** The strongest move in a two-player game that is not over. */
export function hintFor(state: BlockState): Hint {
  const assessment = state.phase === 'turn' ? assess(state, STRONGEST_NODES) : assessOwed(state);
  const move = pick(assessment.moves, 0, state.turns);
  return {
    move,
    ...(assessment.proven && { outcome: outcomeOf(assessment.score) }),
    ...explain(state, move, assessment),
  };
}
