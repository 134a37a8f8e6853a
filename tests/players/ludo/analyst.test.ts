import { createHash } from 'node:crypto';
import { expect, test } from 'vitest';
import { ludoAnalyst } from '../../../src/players/ludo/analyst.ts';
import { chancesIn } from '../../../src/players/ludo/chances.ts';
import { chooseAtLevel } from '../../../src/players/ludo/thinking.ts';
import { ludo } from '../../../src/rules/ludo/game.ts';
import { PRESETS } from '../../../src/rules/ludo/options.ts';
import { onlyRealMove } from '../../../src/rules/ludo/sameResult.ts';
import { isInHouse, trackOf } from '../../../src/rules/ludo/track.ts';
import { replay } from '../../../src/rules/record/replay.ts';
import { after, position, SPREAD_MIXES } from '../../rules/ludo/positions.ts';
import { sampled } from '../../sample.ts';
import { cut, gameRecord } from './games.ts';

const hard = (state) => chooseAtLevel(state, 3, 0);
const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);
const PAIR = { players: ['red', 'yellow'] };

const MIXES = [...Object.values(PRESETS), ...SPREAD_MIXES.filter((_, index) => index % sampled(211, 13) === 0)];
const GAMES = [];
for (const [seed, options] of MIXES.entries()) {
  const record = gameRecord(options, seed);
  GAMES.push({ record, states: replay(ludo, record).value.states, review: await ludoAnalyst.review(record) });
}
const FLAGS = GAMES.flatMap((game) => game.review.flags.map((flag) => ({ ...game, flag })));

/** What each move of a line does to a pawn. */
function pawnMovesOf(state, line) {
  return line.flatMap((move, index) =>
    ludo.play(after(state, ...line.slice(0, index)), move).value.events.filter(({ type }) => type === 'moved'),
  );
}

test('the sides’ chances add up to 1, and whoever has come first has it all', () => {
  for (const { record, states, review } of GAMES) {
    const { players, teams, playOn } = record.options;
    expect(review.outlooks).toHaveLength(states.length);
    const wrong = review.outlooks.filter(({ chances }, index) => {
      const { result, finished, dice } = states[index];
      const first = playOn ? finished.slice(0, 1) : (result ?? []);
      // A roll in hand can already be the winning one.
      const isOpen = (seat) => chances[seat] > 0 || (chances[seat] === 0 && dice.length > 0);
      const fits = (seat) => (first.length > 0 ? chances[seat] === Number(first.includes(seat)) : isOpen(seat));
      const total = sum(Object.values(chances)) / (teams ? 2 : 1);
      const areAlike = !teams || (chances.red === chances.yellow && chances.green === chances.blue);
      return !(players.every(fits) && Math.abs(total - 1) < 1e-9 && areAlike);
    });
    expect(wrong).toEqual([]);
    expect(Object.keys(review.outlooks[0].chances)).toEqual(players);
  }
  expect(GAMES.some(({ record }) => record.options.playOn && record.options.players.length > 2)).toBe(true);
});

test('with a roll in hand, the mover’s chance is the highest that a legal move leaves', () => {
  for (const { states, review } of GAMES) {
    states.forEach((state, index) => {
      if (state.dice.length > 0 && index % 5 === 0) {
        const left = ludo.legal(state).map((move) => chancesIn(after(state, move))[state.mover]);
        expect(review.outlooks[index].chances[state.mover]).toBe(Math.max(...left));
      }
    });
  }
});

test('the outlooks from any move on are those of the review, while another game is asked about', async () => {
  const [{ record, review }, other] = GAMES;
  const [whole, , tail] = await Promise.all([
    ludoAnalyst.outlooks(record, 0),
    ludoAnalyst.outlooks(other.record, 0),
    ludoAnalyst.outlooks(cut(record, 101), 98),
  ]);
  expect(whole).toEqual(review.outlooks);
  expect(tail).toEqual(review.outlooks.slice(98, 102));
});

test('a review stops when its signal aborts', async () => {
  const stop = new AbortController();
  const review = ludoAnalyst.review(gameRecord({ ...PRESETS.uckers }, 1), stop.signal);
  stop.abort();
  expect(await review).toBeNull();
});

test('the start, the dice and the choices add up to the end, and no choice beats the best or a forced one', () => {
  for (const { record, states, review } of GAMES) {
    const { outlooks, changes, totals } = review;
    expect(changes.map(({ by, seat }) => `${seat} ${by}`)).toEqual(
      record.moves.map((move, index) => `${states[index].mover} ${move.startsWith('roll') ? 'dice' : 'choice'}`),
    );
    const isForced = (index) => onlyRealMove(states[index], ludo.legal(states[index]));
    expect(
      changes.filter(({ by, change }, index) => by === 'choice' && change !== 0 && (change > 0 || isForced(index))),
    ).toEqual([]);
    expect(totals.flatMap(({ seats }) => seats).sort()).toEqual(record.options.players.toSorted());
    for (const { seats, start, dice, ownChoices, othersChoices, end } of totals) {
      const own = changes.filter(({ by, seat }) => by === 'choice' && seats.includes(seat));
      expect([start, end]).toEqual([outlooks[0].chances[seats[0]], outlooks.at(-1).chances[seats[0]]]);
      expect(start + dice + ownChoices + othersChoices).toBeCloseTo(end, 10);
      expect(ownChoices).toBeCloseTo(sum(own.map(({ change }) => change)), 10);
    }
    expect(sum(totals.map(({ dice }) => dice))).toBeCloseTo(0, 10);
  }
});

test('resigning gives the other side the game, as a choice that is no move’s and no part of the verdict', async () => {
  const record = cut(gameRecord(PAIR, 3, hard), 200);
  const [open, resigned] = [await ludoAnalyst.review(record), await ludoAnalyst.review({ ...record, resigned: 'red' })];
  const given = open.outlooks.at(-1).chances.red;
  expect(resigned.outlooks).toEqual(open.outlooks.with(-1, { chances: { red: 0, yellow: 1 } }));
  expect([resigned.changes, resigned.flags]).toEqual([open.changes, open.flags]);
  expect(resigned.verdict).toEqual({ ...open.verdict, game: 'resigned' });
  expect(resigned.totals).toEqual([
    { ...open.totals[0], ownChoices: expect.closeTo(open.totals[0].ownChoices - given, 10), end: 0 },
    { ...open.totals[1], othersChoices: expect.closeTo(open.totals[1].othersChoices + given, 10), end: 1 },
  ]);
});

test('the luckiest roll is the one that did most for its roller, shown with the moves made with it', () => {
  for (const { record, review } of GAMES) {
    const [flag, ...more] = review.flags.filter(({ kind }) => kind === 'luckyRoll');
    const { played, better } = flag.lines;
    expect([more, better]).toEqual([[], []]);
    expect(flag.after - flag.before).toBe(Math.max(...review.changes.map(({ change }) => change)));
    expect(record.moves.slice(flag.index).join(' ')).toMatch(
      new RegExp(`^${played.join(' ').replaceAll('+', '\\+')}( roll|$)`),
    );
    expect(played.map((move) => move.startsWith('roll')).lastIndexOf(true)).toBe(0);
  }
});

test('a costly choice comes with a better way that the page offers, and that keeps the chance', () => {
  const costly = FLAGS.filter(({ flag }) => flag.kind === 'costlyChoice');
  expect(costly.length).toBeGreaterThan(GAMES.length);
  for (const { record, states, flag } of costly) {
    const { index, seat, lines } = flag;
    const state = states[index];
    expect(lines.played).toEqual(record.moves.slice(index, index + lines.played.length));
    expect([after(state, ...lines.played).dice, after(state, ...lines.better).dice]).toEqual([[], []]);
    expect(chancesIn(after(state, ...lines.better))[seat]).toBe(flag.before);
    expect(chancesIn(after(state, lines.played[0]))[seat]).toBe(flag.after);
    expect(flag.after).toBeLessThan(flag.before);
    const ofPawn = ludo.legal(state).filter((move) => move.split('+')[0] === lines.better[0].split('+')[0]);
    expect(onlyRealMove(state, ofPawn) ?? lines.better[0]).toBe(lines.better[0]);
  }
});

test('what a choice missed is true of the better move, and of no move played with that roll', () => {
  const missing = FLAGS.filter(({ flag }) => flag.missed && flag.missed !== 'blockade');
  expect(new Set(missing.map(({ flag }) => flag.missed))).toEqual(new Set(['capture', 'enter', 'house']));
  for (const { record, states, flag } of missing) {
    const track = trackOf(record.options);
    const does = {
      capture: ({ captures }) => captures.length > 0,
      enter: ({ move }) => move === 'enter',
      house: ({ from, to }) => !isInHouse(track, from) && isInHouse(track, to),
    }[flag.missed];
    expect(does(pawnMovesOf(states[flag.index], flag.lines.better)[0])).toBe(true);
    expect(pawnMovesOf(states[flag.index], flag.lines.played).filter(does)).toEqual([]);
  }
});

test('Hard is never blamed for a choice', async () => {
  for (const [seed, rules] of Object.values(PRESETS).entries()) {
    const { flags } = await ludoAnalyst.review(gameRecord(rules, seed, hard));
    expect(flags.map(({ kind }) => kind)).toEqual(['luckyRoll']);
  }
});

test('at the opening of each preset the seats are nearly equal, and the starter is ahead', () => {
  for (const rules of Object.values(PRESETS)) {
    for (const players of [PAIR.players, ['red', 'green', 'yellow'], ['red', 'green', 'yellow', 'blue']]) {
      for (const first of rules.teams && players.length < 4 ? [] : players) {
        const chances = chancesIn(position({ ...rules, players }, {}, first));
        const stated = players.map((seat) => chances[seat]);
        expect(chances[first]).toBe(Math.max(...stated));
        expect(chances[first] - Math.min(...stated)).toBeGreaterThan(0);
        expect(chances[first] - Math.min(...stated)).toBeLessThan(0.06);
      }
    }
  }
});

test('Hard plays as it did when the corrections were fitted', () => {
  const games = Object.values(PRESETS).map((rules, seed) => gameRecord(rules, seed, hard).moves);
  const hashOf = (some) => createHash('sha256').update(some.join()).digest('hex').slice(0, 16);
  expect(hashOf(games.slice(0, 4))).toBe('b6f56fdef18df006');
  expect(hashOf(games), 'with Little ones').toBe('08171dae8f9c8097');
});
