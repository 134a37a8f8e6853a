import { afterTurn } from '../players/foldalatti/after.ts';
import { forcesWin, turnsToWin } from '../players/foldalatti/forced.ts';
import { bestOf } from '../players/foldalatti/score.ts';
import { fewestMoves } from '../players/foldalatti/solitaire.ts';
import { type Colour, opponentOf } from '../rules/foldalatti/bores.ts';
import { legalMoves } from '../rules/foldalatti/legal.ts';
import { MODES } from '../rules/foldalatti/modes.ts';
import type { BlockState } from '../rules/foldalatti/state.ts';

/** Why a move fails: the game is lost or drawn, the turns run out, a reply escapes, or Solitaire takes longer. */
type Flaw = 'lost' | 'drawn' | 'outOfTurns' | 'escapes' | 'longer';

export interface Refutation {
  /** The turns that follow the wrong move. */
  readonly line: readonly string[];
  readonly flaw: Flaw;
  /** For `longer`, the moves that are still needed. */
  readonly count: number;
}

/** A reply, the learner's best try, and the reply to that: any more would be hard to follow. */
const LONGEST_LINE = 3;
/** How far the defender looks for a win of its own. */
const COUNTER_TURNS = 2;

function best(state: BlockState, worthOf: (next: BlockState) => number): string {
  return bestOf(legalMoves(state), (move) => worthOf(afterTurn(state, move)))[0] ?? 'pass';
}

/** The reply that puts a forced loss off longest. */
export function longestDefence(state: BlockState, turnsLeft: number): string {
  const side = opponentOf(state.mover);
  return best(state, (next) => turnsToWin(next, side, turnsLeft) ?? Infinity);
}

/** A reply that escapes the win; if it can, one that wins instead, or takes pegs. */
function escapeFrom(state: BlockState, side: Colour, turnsLeft: number): string {
  return best(state, (next) => {
    if (forcesWin(next, side, turnsLeft)) {
      return -Infinity;
    }
    const counter = turnsToWin(next, state.mover, COUNTER_TURNS - 1);
    const sooner = counter === null ? 0 : 100 * (COUNTER_TURNS - counter) + (next.ending ? 100 : 0);
    return sooner + next.lost[side] - next.lost[state.mover];
  });
}

/** The move that leaves the opponent most ways to go wrong, and does not lose on the spot. */
function bestTry(state: BlockState, turnsLeft: number): string {
  return best(state, (next) =>
    next.ending
      ? -1
      : legalMoves(next).filter((reply) => forcesWin(afterTurn(next, reply), state.mover, turnsLeft - 1)).length,
  );
}

function flawAt({ ending }: BlockState, turnsLeft: number): Flaw {
  if (ending) {
    return ending.result === 'draw' ? 'drawn' : 'lost';
  }
  return turnsLeft === 0 ? 'outOfTurns' : 'escapes';
}

/** Plays on from the position after a wrong move of `side`, which has `turnsLeft` more, to show why it fails. */
export function refute(start: BlockState, side: Colour, turnsLeft: number): Refutation {
  if (MODES[start.options.mode].solo) {
    return { line: [], flaw: 'longer', count: fewestMoves(start) };
  }
  const line: string[] = [];
  let state = start;
  let left = turnsLeft;
  while (!state.ending && line.length < LONGEST_LINE && (state.mover !== side || left > 0)) {
    const move = state.mover === side ? bestTry(state, left) : escapeFrom(state, side, left);
    left -= Number(state.mover === side);
    state = afterTurn(state, move);
    line.push(move);
  }
  return { line, flaw: flawAt(state, left), count: 0 };
}
