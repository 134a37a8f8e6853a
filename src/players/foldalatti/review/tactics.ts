// What a move does that can be seen within a turn or two, all asked of the real rules.
import { type Colour, opponentOf } from '../../../rules/foldalatti/bores.ts';
import { legalMoves } from '../../../rules/foldalatti/legal.ts';
import { MODES } from '../../../rules/foldalatti/modes.ts';
import type { BlockState } from '../../../rules/foldalatti/state.ts';
import type { Verdict } from '../../../rules/foldalatti/verdicts.ts';
import { after, afterTurn } from '../after.ts';

/** Before a final count a fallen peg is out as well, but nobody gains by that. */
export function isAboutTaking({ options }: BlockState): boolean {
  const { captivesToWin, emptyHandLoses } = MODES[options.mode];
  return captivesToWin !== undefined || emptyHandLoses === true;
}

export function takes(state: BlockState, move: string): boolean {
  const opponent = opponentOf(state.mover);
  return isAboutTaking(state) && afterTurn(state, move).lost[opponent] > state.lost[opponent];
}

/** The replies to a move that take a peg. */
export function takingReplies(state: BlockState, move: string): string[] {
  const next = afterTurn(state, move);
  return legalMoves(next).filter((reply) => takes(next, reply));
}

/** Whether the move brings the mover's own peg to the underside, for the opponent to take. */
export function givesPeg(state: BlockState, move: string): boolean {
  return takingReplies(state, move).includes(move);
}

export function leavesPeg(state: BlockState, move: string): boolean {
  return takingReplies(state, move).length > 0;
}

/** Whether the reply took a peg that the move had given away or left, where another move would not have. */
export function isGift(state: BlockState, move: string, reply: string | undefined): boolean {
  if (reply === undefined || !takingReplies(state, move).includes(reply)) {
    return false;
  }
  const exposes = reply === move ? givesPeg : leavesPeg;
  return legalMoves(state).some((other) => !exposes(state, other));
}

/** What a look would find, were it this side's turn. */
export function verdictFor({ bores, options }: BlockState, looker: Colour): Verdict | undefined {
  return MODES[options.mode].look?.(bores, looker, options);
}

/** Whether the mover can end the game now, and in their own favour, by looking. */
export function hasWinningLook(state: BlockState): boolean {
  const ending = legalMoves(state).includes('look') && after(state, 'look').ending;
  return !!ending && ending.reason === 'look' && ending.result !== opponentOf(state.mover);
}

export function isLosingLook(state: BlockState, move: string): boolean {
  return move === 'look' && verdictFor(state, state.mover)?.winner === opponentOf(state.mover);
}

export function allowsLook(state: BlockState, move: string): boolean {
  return hasWinningLook(afterTurn(state, move));
}

/** Whether the mover's look would win after this move, unless the opponent stops it. */
export function threatens(state: BlockState, move: string): boolean {
  const next = afterTurn(state, move);
  return !next.ending && verdictFor(next, state.mover)?.winner === state.mover;
}

/** The replies to a move that threaten a winning look which nothing can stop. */
export function unstoppableThreats(state: BlockState, move: string): string[] {
  const next = afterTurn(state, move);
  return legalMoves(next).filter((reply) => {
    const threatened = afterTurn(next, reply);
    const fails = (defence: string): boolean => isLosingLook(threatened, defence) || allowsLook(threatened, defence);
    return threatens(next, reply) && legalMoves(threatened).every(fails);
  });
}
