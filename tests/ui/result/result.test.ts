import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { countResult } from '../../../src/device/results.ts';
import { foldalatti } from '../../../src/rules/foldalatti/game.ts';
import { ludo } from '../../../src/rules/ludo/game.ts';
import { replay } from '../../../src/rules/record/replay.ts';
import { blockStandings } from '../../../src/ui/foldalatti/standings.ts';
import { ludoStandings } from '../../../src/ui/ludo/standings.ts';
import { eventsOf } from '../../../src/ui/result/eventsOf.ts';
import { seatsForNextLevel } from '../../../src/ui/result/nextLevel.ts';
import { fakeStorage } from '../../presenter/table.ts';
import { blockRecord, OPENING } from '../../rules/foldalatti/games.ts';
import { position } from '../../rules/ludo/positions.ts';

beforeEach(() => vi.stubGlobal('localStorage', fakeStorage()));
afterEach(() => vi.unstubAllGlobals());

const rows = (standings) => standings.map(({ seat, place, figures }) => [seat, place, Object.fromEntries(figures)]);

test('the block’s figures tell own pegs pushed out from opposing ones', () => {
  // Red's peg in a1 is pushed out by Red; from then on every peg out of b1 is the opponent's.
  const record = blockRecord({ mode: 'capture' }, `${OPENING} a1 a1 c1 a1 ${'b1 '.repeat(12)}`);
  const { ending } = replay(foldalatti, record).value.state;
  expect(rows(blockStandings(eventsOf(foldalatti, record), ending, false))).toEqual([
    ['red', 1, { opposingOut: 5, ownOut: 1 }],
    ['black', 2, { opposingOut: 4, ownOut: 1 }],
  ]);
});

test('Encircle’s figures count captives and rounds, and not what the rod clears away', () => {
  const record = blockRecord({ mode: 'encircle' }, 'c3 a1 a2 c1 b1 rod');
  expect(rows(blockStandings(eventsOf(foldalatti, record), { result: 'red' }, false))).toEqual([
    ['red', 1, { captives: 1, rounds: 1 }],
    ['black', 2, { captives: 0, rounds: 0 }],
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
