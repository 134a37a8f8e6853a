import { expect, test } from 'vitest';
import { casesOf, fitCorrection } from '../../../scripts/ludo/fitCorrection.ts';
import { gamesAt, SEEDS, TABLES } from '../../../scripts/ludo/hardGames.ts';
import { seeded } from '../../../scripts/ludo/playOut.ts';
import { chancesIn } from '../../../src/players/ludo/chances.ts';
import {
  CORRECTIONS,
  corrected,
  correctionFor,
  keyOf,
  NO_CORRECTION,
  normalised,
} from '../../../src/players/ludo/correction.ts';
import { sharesIn, sidesOf } from '../../../src/players/ludo/estimate.ts';
import { tenthsOf } from '../../bench/tenths.ts';

const sideCount = ({ players }) => (players === 'teams' ? 2 : players);
const anyShares = (count, random) => normalised(Array.from({ length: count }, () => Math.exp(5 * random())));

test.each(TABLES)(
  'board $board, pawns $pawns, players $players: the chances are corrected by their own fit',
  (table) => {
    const [{ states }] = gamesAt(table, 1, 1);
    const state = states.findLast(({ dice }) => dice.length === 0);
    const correction = CORRECTIONS[keyOf(table)];
    expect(correctionFor(state.options)).toBe(correction);
    expect(correction).not.toEqual(NO_CORRECTION);
    expect(sidesOf(state.options).map(([seat]) => chancesIn(state)[seat])).toEqual(
      corrected(sharesIn(state), correction).map((chance) => expect.closeTo(chance, 10)),
    );
  },
);

test('no correction changes who leads, or lowers the chance of a side that gains on all the others', () => {
  const random = seeded(1);
  const orderOf = (numbers) => numbers.map((number) => numbers.filter((other) => other > number).length);
  for (const table of TABLES) {
    const correction = CORRECTIONS[keyOf(table)];
    const wrong = Array.from({ length: 500 }, () => anyShares(sideCount(table), random)).filter((shares) => {
      const chances = corrected(shares, correction);
      const [gained] = corrected(normalised(shares.with(0, 1.1 * shares[0])), correction);
      return `${orderOf(chances)}` !== `${orderOf(shares)}` || !(gained > chances[0]);
    });
    expect(wrong).toEqual([]);
    const sure = Array.from({ length: sideCount(table) }, (_, side) => (side === 0 ? 1 : 1e-20));
    expect(corrected(sure, correction)[0]).toBeGreaterThan(0.999);
  }
});

test.each([2, 4])('with %i sides, the fit finds the chances by which the winners were drawn', (count) => {
  const random = seeded(count);
  const truthOf = (shares) => normalised(shares.map((share) => Math.sqrt(share)));
  const cases = Array.from({ length: 5000 }, () => {
    const shares = anyShares(count, random);
    let lot = random();
    const winner = truthOf(shares).findIndex((chance) => {
      lot -= chance;
      return lot < 0;
    });
    return { shares, winner };
  });
  const errorOf = (correction) =>
    Math.max(...cases.map(({ shares }) => Math.abs(corrected(shares, correction)[0] - truthOf(shares)[0])));
  expect(errorOf(NO_CORRECTION)).toBeGreaterThan(0.14);
  expect(errorOf(fitCorrection(cases))).toBeLessThan(0.04);
});

test('a seed always gives the same games, the check gets others than the fit, and a case names the side that won', () => {
  const table = { board: 40, pawns: 4, players: 'teams' };
  const [games, again, others] = [SEEDS.fit, SEEDS.fit, SEEDS.check].map((seed) => [...gamesAt(table, 4, seed)]);
  expect(again).toEqual(games);
  expect(others[0].states).not.toEqual(games[0].states);
  const all = [...games, ...others];
  const winners = all.map((game) => casesOf(game)[0].winner);
  expect(winners).toEqual(all.map((game) => Number(game.winners.includes('green'))));
  expect(new Set(winners).size).toBe(2);
});

test('the bench’s tenths count games, so that repeating a game’s cases narrows no margin', () => {
  const games = [true, true, true, false].map((won) => [{ chance: 0.55, won }]);
  const once = tenthsOf([...games, [{ chance: 1, won: true }]]);
  const margin = expect.closeTo(1.96 * Math.sqrt((0.75 * 0.25) / 4), 10);
  expect(once.map((tenth) => tenth.games)).toEqual([0, 0, 0, 0, 0, 4, 0, 0, 0, 1]);
  expect(once[5]).toMatchObject({ cases: 4, happened: 0.75, gap: expect.closeTo(0.2, 10), margin });
  expect(tenthsOf(games.map(([only]) => Array(9).fill(only)))[5]).toMatchObject({ games: 4, cases: 36, margin });
});
