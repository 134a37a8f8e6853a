import type { Colour } from '../../rules/foldalatti/bores.ts';
import { legalMoves } from '../../rules/foldalatti/legal.ts';
import { MODES } from '../../rules/foldalatti/modes.ts';
import type { BlockState } from '../../rules/foldalatti/state.ts';
import type { Solution } from '../thinking.ts';
import { afterTurn } from './after.ts';
import { fewestMoves } from './solitaire.ts';

/** Each turn more makes a proof about fifteen times as long. Solitaire has no opponent, and no such limit. */
export const MOST_TURNS = 4;

/** A look comes first, as it decides at once if it decides at all. */
function movesIn(state: BlockState): string[] {
  return legalMoves(state).reverse();
}

/**
 * Whether `side` wins against every defence, with this many more turns of its own. It tries every line through the
 * real rules. A win that comes with the rod, or on the opponent's reply, counts.
 */
export function forcesWin(state: BlockState, side: Colour, turns: number): boolean {
  if (state.ending) {
    return state.ending.result === side || state.ending.result === 'solved';
  }
  if (MODES[state.options.mode].solo) {
    return fewestMoves(state) <= turns;
  }
  return state.mover === side
    ? turns > 0 && movesIn(state).some((move) => forcesWin(afterTurn(state, move), side, turns - 1))
    : movesIn(state).every((reply) => forcesWin(afterTurn(state, reply), side, turns));
}

/** The fewest turns of its own in which `side` forces a win, or null if `most` are not enough. */
export function turnsToWin(state: BlockState, side: Colour, most: number): number | null {
  for (let turns = 0; turns <= most; turns++) {
    if (forcesWin(state, side, turns)) {
      return turns;
    }
  }
  return null;
}

/** All the moves after which the mover still wins within these turns, the move itself among them. */
export function winningMoves(state: BlockState, turns: number): string[] {
  return legalMoves(state)
    .filter((move) => forcesWin(afterTurn(state, move), state.mover, turns - 1))
    .sort();
}

/** The mover's shortest forced win, where a turn is due. */
export function solve(state: BlockState, most: number = MOST_TURNS): Solution | null {
  const within = MODES[state.options.mode].solo ? fewestMoves(state) : turnsToWin(state, state.mover, most);
  return within ? { within, answers: winningMoves(state, within) } : null;
}
