import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { countResult } from '../../src/device/results.ts';
import { recordOf, withHands } from '../../src/puzzles/puzzle.ts';
import { blockStandings } from '../../src/results/foldalatti.ts';
import { ludoStandings } from '../../src/results/ludo.ts';
import { eventsOf, outcomeOfResigning, seatsForNextLevel, withResignedLast } from '../../src/results/standings.ts';
import { foldalatti } from '../../src/rules/foldalatti/game.ts';
import { MODE_NAMES } from '../../src/rules/foldalatti/modes.ts';
import { ludo } from '../../src/rules/ludo/game.ts';
import { replay } from '../../src/rules/record/replay.ts';
import { fakeStorage } from '../presenter/table.ts';
import { blockRecord, OPENING } from '../rules/foldalatti/games.ts';
import { position } from '../rules/ludo/positions.ts';

beforeEach(() => vi.stubGlobal('localStorage', fakeStorage()));
afterEach(() => vi.unstubAllGlobals());

const rows = (standings) => standings.map(({ seat, place, figures }) => [seat, place, Object.fromEntries(figures)]);

function figuresOf(options, moves, par) {
  const record = blockRecord(options, moves);
  const { state } = replay(foldalatti, record).value;
  expect(state.ending).not.toBeNull();
  return blockStandings(state, eventsOf(foldalatti, record), par).map(
    ({ seat, place, figures }) =>
      `${place} ${seat}: ${figures.map(([name, ...counts]) => `${name} ${counts.join('/')}`).join(', ')}`,
  );
}

const from = (holes, lost) => ({ start: recordOf('capture', { holes, lost }).options.start });
const DEAL = `${OPENING} a1 a1 b1`.replaceAll(/\w+/g, 'red:$&');

const FIGURES = {
  // Red's peg in a1 is pushed out by Red; from then on every peg out of b1 is the opponent's.
  capture: [
    {},
    `${OPENING} a1 a1 c1 a1 ${'b1 '.repeat(12)}`,
    '1 red: captives 5, ownOut 1',
    '2 black: captives 4, ownOut 1',
  ],
  knockout: [
    { start: recordOf('knockout', withHands('rrb bbr r b r b r b r', [4, 2])).options.start },
    'a1 a2 b1 b1 b1 c2',
    '1 red: inHand 2, opposingOut 14',
    '2 black: inHand 0, opposingOut 9',
  ],
  majority: [
    from('brr br rbb rb r b r b b'),
    'b1 a2 look c3 a2 b3 look',
    '1 red: under 3, looks 2',
    '2 black: under 1, looks 0',
  ],
  finalBelow: [
    { start: recordOf('finalBelow', withHands('brr rb rbb bbr r rbb b r b', [2, 1])).options.start },
    'a1 b1 b1',
    '1 red: under 3, lost 11',
    '2 black: under 2, lost 10',
  ],
  finalBoth: [
    { start: recordOf('finalBoth', withHands('b rb rbb b r b b r b', [2, 1])).options.start },
    'a1 b1 b1',
    '1 red: top 5, under 1, total 6',
    '2 black: top 4, under 1, total 5',
  ],
  topAndBottom: [
    from('rbr br br b r r b r b'),
    'b1 a2 look c3 c1 a3 look',
    '1 red: top 6, under 3, looks 2',
    '2 black: top 3, under 0, looks 0',
  ],
  patternBelow: [from('brr brr brr brb r b b b b'), 'look', '1 red: under 3/3, looks 1', '2 black: under 1/3, looks 0'],
  patternBoth: [
    from('rbr rbr rbr brb b r r b b'),
    'look',
    '1 red: top 3/3, under 3/3, looks 1',
    '2 black: top 2/3, under 1/3, looks 0',
  ],
  // The rod clears more pegs away than are captured.
  encircle: [
    { turnLimit: 60 },
    `c3 a1 a2 c1 b1 rod ${'a1 c3 '.repeat(27)}a1`,
    '1 red: captives 1, rounds 1',
    '2 black: captives 0, rounds 0',
  ],
  solitaire: [{ goal: 'r........' }, `${DEAL} red:c3 look`, '1 solo: moves 2, looks 1'],
};

test.each(MODE_NAMES)('the figures of %s are those that it is won by', (mode) => {
  const [options, moves, ...expected] = FIGURES[mode];
  expect(figuresOf({ mode, ...options }, moves)).toEqual(expected);
});

test('Encircle keeps its figures where nobody won a round, and a Solitaire gives its par once that is known', () => {
  expect(figuresOf({ mode: 'encircle', turnLimit: 60 }, 'a1 c3 '.repeat(30))).toEqual([
    '1 red: captives 0, rounds 0',
    '1 black: captives 0, rounds 0',
  ]);
  expect(figuresOf({ mode: 'solitaire', goal: 'r........' }, `${DEAL} red:c3 look`, 1)).toEqual([
    '1 solo: moves 2, par 1, looks 1',
  ]);
});

test('Ludo’s figures count each seat’s sixes and captures', () => {
  const moves = 'roll:6 enter roll:5 0+5 roll:6 enter roll:1 0+1 roll:5 5+5 roll:1 1+1 roll:5 10+5 roll:6'.split(' ');
  const record = { format: 1, game: 'ludo', options: { players: ['red', 'green'] }, first: 'red', moves };
  const view = { ...ludo.view(replay(ludo, record).value.state), result: ['red'] };
  expect(rows(ludoStandings(eventsOf(ludo, record), view))).toEqual([
    ['red', 1, { home: 0, captures: 1, sixes: 1 }],
    ['green', 2, { home: 0, captures: 0, sixes: 2 }],
  ]);
});

test('Ludo’s losers are placed by pawns home and then by distance, and partners share a place', () => {
  const places = { red: [50], green: [56, 56, 56, 56], yellow: [56], blue: [20] };
  const placed = (options, result) =>
    ludoStandings([], { ...ludo.view(position(options, places)), result }).map(({ seat, place }) => `${place}${seat}`);
  expect(placed({}, ['green'])).toEqual(['1green', '2yellow', '3red', '4blue']);
  expect(placed({ teams: true }, ['green', 'blue'])).toEqual(['1green', '1blue', '2yellow', '2red']);
});

test('the next level is offered only to a person who beat a computer below the top', () => {
  const seats = { red: { name: 'Zoé' }, black: { level: 2 } };
  expect(seatsForNextLevel(seats, ['red'], 4)).toEqual({ red: { name: 'Zoé' }, black: { level: 3 } });
  expect(seatsForNextLevel(seats, ['black'], 4)).toBeNull();
  expect(seatsForNextLevel(seats, [], 4)).toBeNull();
  expect(seatsForNextLevel(seats, ['red'], 2)).toBeNull();
  expect(seatsForNextLevel({ red: {}, black: {} }, ['red'], 4)).toBeNull();
});

const finish = (save, moves, winner, red = 'Zoé', black = 'Papa') =>
  countResult({
    record: blockRecord({ mode: 'capture' }, moves),
    seats: { red: { name: red }, black: { name: black } },
    winners: winner ? [winner] : [],
    save,
  });

test('the running score follows the players when they change colours, and starts afresh with others', () => {
  expect(finish('one', 'a1', 'red')).toEqual({ red: 1, black: 0 });
  expect(finish('two', 'a2', 'black', 'papa ', 'Zoé')).toEqual({ red: 0, black: 2 });
  expect(finish('three', 'a3', null)).toEqual({ red: 2, black: 0 });
  expect(finish('four', 'b1', 'black', 'Zoé', 'Mama')).toEqual({ red: 0, black: 1 });
});

test('a game counts once: after a reload, from its link, and when its end is undone and played otherwise', () => {
  finish('one', 'a1', 'red');
  expect(finish('one', 'a1', 'red')).toEqual({ red: 1, black: 0 });
  expect(finish('link', 'a1', 'red')).toEqual({ red: 1, black: 0 });
  expect(finish('link', 'a1 a2', 'black')).toEqual({ red: 0, black: 1 });
});

test('a game that is played again with the same moves counts again, also after one that an earlier version noted', () => {
  const win = (save, playedIn) =>
    countResult({
      record: blockRecord({ mode: 'capture' }, 'a1'),
      seats: { red: {}, black: {} },
      winners: ['red'],
      save,
      playedIn,
    }).red;
  expect([win('old'), win('two', 'two'), win('three', 'three')]).toEqual([1, 2, 3]);
  expect([win('two', 'two'), win('old', 'old'), win('link'), win('three')]).toEqual([3, 3, 3, 3]);
  expect([win('kept', 'online.a'), win('online.a', 'online.a')]).toEqual([4, 4]);
});

test('whoever resigned comes last and has not won, and partners keep their place', () => {
  const rows = (...places) =>
    ['red', 'green', 'yellow', 'blue'].map((seat, at) => ({ seat, place: places[at], won: places[at] === 1 }));
  const told = (standings) => standings.map(({ seat, place, won }) => `${place} ${seat}${won ? '!' : ''}`).join();
  expect(told(withResignedLast(rows(1, 2, 3, 4), ['red']))).toBe('1 green,2 yellow,3 blue,4 red');
  expect(told(withResignedLast(rows(1, 2, 3, 4), ['green']))).toBe('1 red!,2 yellow,3 blue,4 green');
  expect(told(withResignedLast(rows(1, 1, 2, 2), ['yellow']))).toBe('1 red!,1 green!,2 blue,2 yellow');
});

test('what is said to follow a resignation is what the rules make of it', () => {
  const four = ['red', 'green', 'yellow', 'blue'];
  for (const given of [
    { players: four, teams: true },
    ...[2, 3, 4].map((count) => ({ players: four.slice(-count) })),
  ]) {
    const options = ludo.readOptions(given).value;
    const seats = Object.fromEntries(options.players.map((seat) => [seat, {}]));
    for (const seat of options.players) {
      const winners = ludo.resign(ludo.start(options, seat), seat)?.state.result;
      const partner = winners && options.players.find((other) => other !== seat && !winners.includes(other));
      expect(outcomeOfResigning({ seats, options }, seat)).toEqual({
        ends: Boolean(winners),
        partner: partner ?? null,
      });
    }
  }
});
