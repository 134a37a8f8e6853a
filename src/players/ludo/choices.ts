import { legalMoves } from '../../rules/ludo/legal.ts';
import { playLudo } from '../../rules/ludo/play.ts';
import type { LudoState, PawnMove } from '../../rules/ludo/state.ts';

export interface Choice {
  readonly move: string;
  /** Null for a pass. */
  readonly pawnMove: PawnMove | null;
  readonly after: LudoState;
}

/** The moves worth a thought after a roll: no level passes when it could enter. */
export function sensibleMoves(state: LudoState): string[] {
  const legal = legalMoves(state);
  return legal.length > 1 ? legal.filter((move) => move !== 'pass') : legal;
}

export function choiceOf(state: LudoState, move: string): Choice {
  const played = playLudo(state, move);
  if (!played.ok) {
    throw new Error(`A computer player tried "${move}", which breaks the rule ${played.error}.`);
  }
  const pawnMove = played.value.events.find((event) => event.type === 'moved') ?? null;
  return { move, pawnMove, after: played.value.state };
}

export function choicesIn(state: LudoState): Choice[] {
  return sensibleMoves(state).map((move) => choiceOf(state, move));
}

/** The first of the choices with the highest worth. A lone one is not weighed. */
export function bestOf(choices: readonly Choice[], worth: (choice: Choice) => number): Choice {
  const worths = choices.length > 1 ? choices.map(worth) : [0];
  const best = choices[worths.indexOf(Math.max(...worths))];
  if (!best) {
    throw new Error('A computer was asked for a move while no dice were on the table.');
  }
  return best;
}
