import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { mersenne } from 'pure-rand/generator/mersenne';
import { ludo } from '../../src/rules/ludo/game.ts';
import type { LudoView } from '../../src/rules/ludo/view.ts';

/**
 * Plays seeded random games until a roll leads to a wanted position.
 * Gives the record up to that roll, the roll's dice, and the view after it.
 */
export function gameBefore(options, isWanted: (view: LudoView) => boolean) {
  const generator = mersenne(1);
  for (let game = 0; game < 500; game += 1) {
    let state = ludo.start(ludo.readOptions(options).value, 'red');
    const moves = [];
    while (!state.result) {
      const legal = ludo.legal(state);
      const dice = Array.from({ length: state.options.dice === 'one' ? 1 : 2 }, () => uniformInt(generator, 1, 6));
      const move = legal[0] === 'roll' ? `roll:${dice}` : legal[uniformInt(generator, 0, legal.length - 1)];
      state = ludo.play(state, move).value.state;
      const view = ludo.view(state, 'open');
      if (legal[0] === 'roll' && isWanted(view)) {
        return { record: { format: 1, game: 'ludo', options, first: 'red', moves }, dice, view };
      }
      moves.push(move);
    }
  }
  throw new Error('No game reached the wanted position.');
}

export const isLastPawn = (view, move) =>
  move.to === 56 && view.pawns[move.colour].filter((at) => at !== 56).length === 1;
