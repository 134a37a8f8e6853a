import { expect, test } from 'vitest';
import { seeded } from '../../../scripts/ludo/playOut.ts';
import { ludo } from '../../../src/rules/ludo/game.ts';
import { PRESETS } from '../../../src/rules/ludo/options.ts';
import { everyNth } from '../../sample.ts';
import { CLASSIC_MIXES, everyMix, SHORT_MIXES, SPREAD_MIXES } from './positions.ts';
import { endsSoundly, isSound, randomGame, randomMoves, roomAt } from './randomGames.ts';

/** A stride that shares no factor with any option's number of values, so that every value is met. */
const SOME_MIXES = [...SPREAD_MIXES, ...SHORT_MIXES].filter((_, index) => index % 97 === 0);

/** One pawn of each colour stays out of the house, and the others crowd round the starts and the house. */
function crowded(options, random) {
  const start = ludo.start(options, 'red');
  const [quarter, last] = options.board === 40 ? [10, 43] : [13, 56];
  const spots = [-1, -1, 0, 2, quarter, quarter - 3, 2 * quarter - 1, last - 6, last - 3, last - 1, last];
  const pawns = { ...start.pawns };
  for (const seat of options.players) {
    const places = [];
    while (places.length < 4) {
      const place = spots[Math.floor(random() * (places.length === 0 ? 7 : spots.length))];
      places.push(places.filter((other) => other === place).length < roomAt(options, place) ? place : -1);
    }
    pawns[seat] = places;
  }
  return { ...start, pawns };
}

// A whole game under every one of the mixes takes minutes, and is in tests/wide.
test('a random game ends, with no pawn lost or doubled, under every classic mix on both boards', () => {
  expect(CLASSIC_MIXES.filter(({ board }) => board === 52)).toHaveLength(2016);
  expect(CLASSIC_MIXES.filter(({ board }) => board === 40)).toHaveLength(336);
  expect(everyNth(23, SPREAD_MIXES).filter((options, seed) => !endsSoundly(options, seed))).toEqual([]);
});

test('so it does with three pawns and with two', () => {
  expect(SHORT_MIXES).toHaveLength(2 * CLASSIC_MIXES.length);
  expect(everyNth(23, SHORT_MIXES).filter((options, seed) => !endsSoundly(options, seed))).toEqual([]);
});

test.each([
  [['red', 'yellow'], 54],
  [['red', 'green', 'yellow', 'blue'], 133],
])('Little ones for %j takes about %i rolls in random play', (players, rolls) => {
  const options = ludo.readOptions({ ...PRESETS.littleOnes, players }).value;
  const games = Array.from({ length: 400 }, (_, seed) => [...randomGame(options, seed)]);
  const mean = games.flat().filter(({ move }) => move.startsWith('roll')).length / games.length;
  expect(Math.abs(mean / rolls - 1)).toBeLessThan(0.1);
});

test.each([1, 5, '2', 2.5, null])('%j is no number of pawns', (pawns) => {
  expect(ludo.readOptions({ pawns }).error).toMatchObject({ code: 'badOption', option: 'pawns' });
});

test('under every mix of all options, a crowded position always has a move, and no pawn is lost or doubled', () => {
  const mixes = everyMix();
  const random = seeded(1);
  expect(mixes).toHaveLength(75_264);
  const failing = everyNth(23, mixes).filter((options) =>
    [...randomMoves(crowded(options, random), random, 8)].some(({ state }) => !isSound(state)),
  );
  expect(failing).toEqual([]);
});

test('a move is accepted exactly when it is listed', () => {
  const counts = Array.from({ length: 14 }, (_, count) => count);
  for (const [seed, options] of everyNth(3, SOME_MIXES).entries()) {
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
  for (const [seed, options] of everyNth(3, SOME_MIXES).entries()) {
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
