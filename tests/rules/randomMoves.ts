import { pick, randomRoll, seeded } from '../../scripts/ludo/playOut.ts';

/** Plays random moves through `legal` and `play`, starting again whenever a game ends. */
export function playRandomly(game, asked, count, allowed = (legal) => legal) {
  const random = seeded(1);
  const options = game.readOptions(asked).value;
  const start = game.start(options, game.seats(options)[0]);
  // Thrown beforehand, since throwing dice is no work of the rules.
  const rolls = Array.from({ length: game.id === 'ludo' ? 1000 : 0 }, () => randomRoll(options, random));
  const moves = [];
  let state = start;
  while (moves.length < count) {
    const listed = pick(allowed(game.legal(state), state), random);
    const move = listed === 'roll' ? pick(rolls, random) : listed;
    const next = game.play(state, move).value.state;
    state = game.toMove(next) === null ? start : next;
    moves.push(move);
  }
  return moves;
}

/** Ludo never ends if each colour leaves one pawn in its yard. */
export const withoutLastPawn = (legal, { pawns, mover }) =>
  legal.filter((move) => move !== 'enter' || pawns[mover].filter((place) => place < 0).length > 1);
