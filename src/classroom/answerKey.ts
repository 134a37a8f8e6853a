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
  const turns: Turn[] = [];
  let state = start;
  for (let move: string | undefined = first; move; ) {
    turns.push({ by: state.mover, move });
    state = afterTurn(state, move);
    const left = turnsLeftOf(start, within, state);
    if (state.ending) {
      break;
    }
    move = state.mover === start.mover ? winningMoves(state, left)[0] : longestDefence(state, left);
  }
  return turns;
}
