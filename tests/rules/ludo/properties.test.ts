import { expect, test } from 'vitest';
import { pick, randomRoll, seeded } from '../../../scripts/ludo/playOut.ts';
import { ludo } from '../../../src/rules/ludo/game.ts';
import { EVERY_MIX } from './positions.ts';

const MOST_MOVES = 20_000;

function* randomGame(options, seed) {
  const random = seeded(seed);
  let state = ludo.start(options, pick(options.players, random));
  for (let count = 0; count < MOST_MOVES && !state.result; count += 1) {
    const listed = pick(ludo.legal(state), random);
    const move = listed === 'roll' ? randomRoll(options, random) : listed;
    const step = ludo.play(state, move).value;
    yield { before: state, move, ...step };
    state = step.state;
  }
}

/** A stride that shares no factor with any option's number of values, so that every value is met. */
const SOME_MIXES = EVERY_MIX.filter((_, index) => index % 97 === 0);

test('a random game ends under every mix of options, with four pawns a colour throughout', () => {
  expect(EVERY_MIX).toHaveLength(2016);
  const hasFour = (places) => places.length === 4 && places.every((place) => place >= -1 && place <= 56);
  const failing = EVERY_MIX.filter((options, seed) => {
    for (const { state } of randomGame(options, seed)) {
      if (!options.players.every((seat) => hasFour(state.pawns[seat]))) {
        return true;
      }
      if (state.result) {
        return false;
      }
    }
    return true;
  });
  expect(failing).toEqual([]);
});

test('a move is accepted exactly when it is listed', () => {
  const counts = Array.from({ length: 14 }, (_, count) => count);
  for (const [seed, options] of SOME_MIXES.entries()) {
    const roll = options.dice === 'one' ? 'roll:3' : 'roll:3,4';
    for (const { state } of randomGame(options, seed)) {
      const places = new Set([...Object.values(state.pawns).flat(), 17]);
      const walks = [...places].flatMap((place) => counts.map((count) => `${place}+${count}`));
      const accepted = ['enter', 'pass', roll, ...walks].filter((move) => ludo.play(state, move).ok);
      expect(accepted.map((move) => (move === roll ? 'roll' : move)).sort()).toEqual(ludo.legal(state).sort());
    }
  }
});

test('the view foretells each move, and its event alone leads to the next position', () => {
  for (const [seed, options] of SOME_MIXES.entries()) {
    for (const { before, move, state, events } of randomGame(options, seed)) {
      const { type, by, ...moved } = events[0];
      if (type === 'moved') {
        const view = ludo.view(before, 'open');
        expect(view.moves.find((offered) => offered.move === move)).toEqual(moved);
        const pawns = structuredClone(view.pawns);
        const steps = moved.path.map((place, index) => Math.abs(place - (moved.path[index - 1] ?? moved.from)));
        pawns[moved.colour][moved.pawn] = moved.path.at(-1);
        for (const { colour, pawn } of moved.captures) {
          pawns[colour][pawn] = -1;
        }
        const stuck = view.pawns[view.colour].filter((place) => !view.moves.some(({ from }) => from === place));
        expect([by, pawns, new Set(steps), view.stuck.map(({ place }) => place)]).toEqual([
          view.toMove,
          state.pawns,
          new Set([1]),
          stuck,
        ]);
      }
    }
  }
});
