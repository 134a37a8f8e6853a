import { type Colour, holesUnderneath, opponentOf } from '../../rules/foldalatti/bores.ts';
import { legalMoves } from '../../rules/foldalatti/legal.ts';
import { MODES } from '../../rules/foldalatti/modes.ts';
import type { BlockState } from '../../rules/foldalatti/state.ts';
import type { Reason } from '../reasons.ts';
import { afterTurn } from './after.ts';
import { isIndifferent } from './player.ts';
import { type Assessment, lastTurnOf, outcomeOf } from './score.ts';

export interface Explanation {
  readonly reason: Reason;
  readonly count?: number;
}

function lookWinner({ bores, options }: BlockState, looker: Colour): string | null {
  return MODES[options.mode].look?.(bores, looker, options).winner ?? null;
}

/** Whether the side that is to move now can take a peg of `colour` with its turn. */
function exposes(state: BlockState, colour: Colour): boolean {
  return legalMoves(state).some((reply) => afterTurn(state, reply).lost[colour] > state.lost[colour]);
}

function takingOf(state: BlockState, next: BlockState): Explanation | null {
  const opponent = opponentOf(state.mover);
  const count = next.lost[opponent] - state.lost[opponent];
  const { encircles, finalCount, opposingFate } = MODES[state.options.mode];
  // Before a final count a fallen peg is out as well, but nobody gains by that.
  if (count === 0 || finalCount) {
    return null;
  }
  if (encircles) {
    return { reason: 'encircles', count };
  }
  return { reason: opposingFate === 'captive' ? 'takesCaptive' : 'knocksOut' };
}

/** Whether the move leaves the opponent no captive to take, where another move would. */
function keepsSafe(state: BlockState, next: BlockState): boolean {
  return (
    MODES[state.options.mode].captivesToWin !== undefined &&
    !exposes(next, state.mover) &&
    legalMoves(state).some((other) => exposes(afterTurn(state, other), state.mover))
  );
}

/** What the move does that a learner can see at once. */
function tacticOf(state: BlockState, next: BlockState): Explanation | null {
  const { mover } = state;
  const opponent = opponentOf(mover);
  const { look, finalCount, emptyHandLoses } = MODES[state.options.mode];
  const gained = holesUnderneath(next.bores, mover).length - holesUnderneath(state.bores, mover).length;
  const turnsLeft = state.options.turnLimit - next.turns;
  if (turnsLeft > 0 && lookWinner(state, opponent) === opponent && lookWinner(next, opponent) !== opponent) {
    return { reason: 'blocks' };
  }
  if (turnsLeft > 1 && lookWinner(next, mover) === mover && lookWinner(next, opponent) !== opponent) {
    return { reason: 'threatens' };
  }
  if ((look || finalCount) && gained > 0) {
    return { reason: 'gainsUnderneath' };
  }
  if (emptyHandLoses && next.hand[mover] === state.hand[mover]) {
    return { reason: 'pegComesBack' };
  }
  return takingOf(state, next) ?? (keepsSafe(state, next) ? { reason: 'keepsSafe' } : null);
}

function explainWin(state: BlockState, next: BlockState, lastTurn: number): Explanation {
  const count = Math.floor((lastTurn - next.turns) / 2);
  if (next.ending) {
    return { reason: next.latest?.type === 'looked' && next.ending.reason === 'look' ? 'lookWins' : 'winsNow' };
  }
  if (MODES[state.options.mode].finalCount) {
    return { reason: 'winsCount' };
  }
  if (lastTurn === state.options.turnLimit && !MODES[state.options.mode].look) {
    return { reason: 'winsByLimit' };
  }
  if (count === 0) {
    return { reason: 'winsNext' };
  }
  switch (tacticOf(state, next)?.reason) {
    case 'takesCaptive':
      return { reason: 'captiveWinsIn', count };
    case 'keepsSafe':
      return { reason: 'safeWinsIn', count };
    default:
      return { reason: 'winsIn', count };
  }
}

/** Why one of the best moves of a two-player position is worth playing. */
export function explain(state: BlockState, move: string, { score, proven }: Assessment): Explanation {
  if (state.phase !== 'turn') {
    return { reason: state.phase };
  }
  if (move === 'pass' || isIndifferent(state)) {
    return { reason: move === 'pass' ? 'pass' : 'opening' };
  }
  const next = afterTurn(state, move);
  const outcome = outcomeOf(score);
  if (outcome === 'win') {
    return explainWin(state, next, lastTurnOf(score));
  }
  if (legalMoves(state).length === 1) {
    return { reason: 'only' };
  }
  if (outcome === 'loss') {
    const standing = MODES[state.options.mode].finalCount ? 'bestChance' : 'bestDefence';
    return (!next.ending && takingOf(state, next)) || { reason: standing };
  }
  if (move === 'look') {
    return { reason: 'waits' };
  }
  return tacticOf(state, next) ?? { reason: proven ? 'holdsDraw' : 'promising' };
}
