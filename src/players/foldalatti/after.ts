import { isOpening, legalMoves } from '../../rules/foldalatti/legal.ts';
import { playBlock } from '../../rules/foldalatti/play.ts';
import type { BlockState } from '../../rules/foldalatti/state.ts';

/** The position after a move that is known to be legal. */
export function after(state: BlockState, move: string): BlockState {
  const played = playBlock(state, move);
  if (!played.ok) {
    throw new Error(`A computer player tried "${move}", which breaks the rule ${played.error}.`);
  }
  return played.value.state;
}

/** Plays the rod or the quarter turn, if one is owed. Neither offers a choice that matters. */
export function settled(state: BlockState): BlockState {
  return state.ending || state.phase === 'turn' ? state : after(state, state.phase === 'rod' ? 'rod' : 'left');
}

export function afterTurn(state: BlockState, move: string): BlockState {
  return settled(after(state, move));
}

/** Where the holes are alike, every opening comes to the same thing. */
export function afterOpening(state: BlockState): BlockState {
  return isOpening(state) ? afterOpening(after(state, legalMoves(state)[0] ?? '')) : state;
}
