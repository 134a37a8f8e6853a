import { playLudo } from '../../rules/ludo/play.ts';
import { onlyRealMove, sensibleMoves } from '../../rules/ludo/sameResult.ts';
import type { LudoState, PawnMove } from '../../rules/ludo/state.ts';

export interface Choice {
  readonly move: string;
  /** Null for a pass. */
  readonly pawnMove: PawnMove | null;
  readonly after: LudoState;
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

/** Where a pawn's moves all have the same result, the page offers only one, so advice must name that. */
export function asOffered(state: LudoState, { move, pawnMove }: Choice): Choice {
  const own = choicesIn(state).flatMap((choice) => (choice.pawnMove?.pawn === pawnMove?.pawn ? [choice.move] : []));
  return choiceOf(state, onlyRealMove(state, own) ?? move);
}
