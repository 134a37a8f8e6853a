import { afterTurn } from '../players/foldalatti/after.ts';
import { winningMoves } from '../players/foldalatti/forced.ts';
import { turnsLeftOf } from '../puzzles/puzzle.ts';
import { longestDefence } from '../puzzles/replies.ts';
import type { Colour } from '../rules/foldalatti/bores.ts';
import type { BlockState } from '../rules/foldalatti/state.ts';

export interface Turn {
  readonly by: Colour;
  readonly move: string;
}

/** One way to the end from a right first move, against the longest defence. */
export function solutionOf(start: BlockState, within: number, first: string): Turn[] {
  const turns: Turn[] = [{ by: start.mover, move: first }];
  let state = afterTurn(start, first);
  while (!state.ending) {
    const left = turnsLeftOf(start, within, state);
    const [move] = state.mover === start.mover ? winningMoves(state, left) : [longestDefence(state, left)];
    if (!move) {
      break;
    }
    turns.push({ by: state.mover, move });
    state = afterTurn(state, move);
  }
  return turns;
}
