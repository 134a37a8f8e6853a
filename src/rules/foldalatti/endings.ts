import { leaderOf, opponentOf, type Tally } from './bores.ts';
import { MODES } from './modes.ts';
import type { BlockState, Ending } from './state.ts';
import { NO_HOLES, type Verdict } from './verdicts.ts';

/** For each colour, how many pegs its opponent has lost. */
export function takenBy(lost: Tally): Tally {
  return { red: lost.black, black: lost.red };
}

export function onLostPegs(state: BlockState, result: Ending['result'], reason: Ending['reason']): Ending {
  return { result, reason, scores: takenBy(state.lost), counted: NO_HOLES };
}

export function onVerdict({ winner, scores, counted }: Verdict, reason: Ending['reason']): Ending {
  return { result: winner ?? 'draw', reason, scores, counted };
}

/** The ending that the mover has just brought about by moving pegs. */
export function endingByPegs(state: BlockState): Ending | null {
  const { hand, lost, mover, options } = state;
  const { captivesToWin, emptyHandLoses, finalCount } = MODES[options.mode];
  if (captivesToWin && lost[opponentOf(mover)] >= captivesToWin) {
    return onLostPegs(state, mover, 'captives');
  }
  if (emptyHandLoses && hand[mover] === 0) {
    return onLostPegs(state, opponentOf(mover), 'emptyHand');
  }
  if (finalCount && hand.red === 0 && hand.black === 0) {
    return onVerdict(finalCount(state.bores, mover, options), 'finalCount');
  }
  return null;
}

/** Ruling: careful players could go on for ever, so two passes or the turn limit stop a game. */
export function endingByStop(state: BlockState): Ending | null {
  const bothPassed = state.passesInARow >= 2;
  if (!bothPassed && state.turns < state.options.turnLimit) {
    return null;
  }
  return onLostPegs(state, leaderOf(takenBy(state.lost)) ?? 'draw', bothPassed ? 'passes' : 'turnLimit');
}
