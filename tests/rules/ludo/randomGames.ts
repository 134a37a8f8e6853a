import { pick, randomRoll, seeded } from '../../../scripts/ludo/playOut.ts';
import { ludo } from '../../../src/rules/ludo/game.ts';

const MOST_MOVES = 20_000;

/** Random moves from a position, each with the position before it and what it led to. */
export function* randomMoves(start, random, most = MOST_MOVES) {
  let state = start;
  for (let count = 0; count < most && !state.result; count += 1) {
    const listed = pick(ludo.legal(state), random);
    const move = listed === 'roll' ? randomRoll(state.options, random) : listed;
    const step = ludo.play(state, move).value;
    yield { before: state, move, state: step.state, events: step.events };
    state = step.state;
  }
}

export function randomGame(options, seed) {
  const random = seeded(seed);
  return randomMoves(ludo.start(options, pick(options.players, random)), random);
}

/** How many pawns of one colour a place holds, by the rules as the manual states them. */
export function roomAt({ board, ownSquare }, place) {
  if (place === -1 || place === 56) {
    return 4;
  }
  if (place < -1 || place > (board === 40 ? 43 : 56)) {
    return 0;
  }
  return (ownSquare === 'share' || ownSquare === 'blockade') && !(board === 40 && place >= 40) ? 2 : 1;
}

/** No pawn is lost, and none stands where there is no room for it. */
export function isSound({ options, pawns }) {
  return options.players.every((seat) => {
    const places = pawns[seat];
    const sharing = (place) =>
      (places[0] === place) + (places[1] === place) + (places[2] === place) + (places[3] === place);
    return places.length === (options.pawns ?? 4) && places.every((place) => sharing(place) <= roomAt(options, place));
  });
}

export function endsSoundly(options, seed) {
  for (const { state, before } of randomGame(options, seed)) {
    if (state.pawns !== before.pawns && !isSound(state)) {
      return false;
    }
    if (state.result) {
      return true;
    }
  }
  return false;
}
