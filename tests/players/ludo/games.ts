import { pick, playOut, seeded } from '../../../scripts/ludo/playOut.ts';
import { choiceOf } from '../../../src/players/ludo/choices.ts';
import { ludo } from '../../../src/rules/ludo/game.ts';

/** A whole game of any legal moves, or of a player's. */
export function gameRecord(given, seed, choose) {
  const options = ludo.readOptions(given).value;
  const random = seeded(seed);
  const anyMove = (state) => choiceOf(state, pick(ludo.legal(state), random));
  const { first, moves } = playOut(options, choose ?? anyMove, random);
  return { format: 1, game: 'ludo', options, first, moves };
}

export const cut = (record, length, ...moves) => ({ ...record, moves: [...record.moves.slice(0, length), ...moves] });
