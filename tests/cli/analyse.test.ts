import { spawnSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { playOut, seeded } from '../../scripts/ludo/playOut.ts';
import { chooseMiddle } from '../../src/players/ludo/levels.ts';
import { ludo } from '../../src/rules/ludo/game.ts';
import { outcomeOfWorth, turnsLeftIn, worthOfMoves } from '../players/foldalatti/exhaustive.ts';
import { dawdling, playGame, SOLVED_MODES, turnsOf } from '../players/foldalatti/games.ts';
import { blockRecord, OPENING } from '../rules/foldalatti/games.ts';

function ask(command, records, exitCode = 0) {
  const input = records.map((record) => JSON.stringify(record)).join('\n');
  const cli = ['--import', 'tsx', 'src/cli/main.ts', command, '-'];
  const { stdout, stderr, status } = spawnSync(process.execPath, cli, { input, encoding: 'utf8' });
  expect([stderr, status]).toEqual(['', exitCode]);
  return stdout
    .trimEnd()
    .split('\n')
    .map((line) => JSON.parse(line));
}

const ludoRecord = (options, moves = [], first = 'red') => ({ format: 1, game: 'ludo', options, first, moves });

test('in every solved mode, analyse prints each move with the outcome and the turns that an exhaustive search finds', () => {
  const seat = dawdling(seeded(1));
  const late = SOLVED_MODES.flatMap((mode) =>
    [1, 2, 3].flatMap(() => turnsOf(playGame({ mode, turnLimit: 60 }, seat, seat))),
  ).filter(({ state }) => turnsLeftIn(state) <= 3);
  const answers = ask(
    'analyse',
    late.map(({ record }) => record),
  );
  expect(new Set(late.map(({ state }) => state.options.mode)).size).toBe(SOLVED_MODES.length);
  late.forEach(({ state }, index) => {
    const worths = worthOfMoves(state, 3);
    const moves = [...worths.keys()].sort().map((move) => {
      const worth = worths.get(move);
      const turns = worth === 0 ? {} : { turns: 20_000 - Math.abs(worth) - state.turns };
      return { move, outcome: outcomeOfWorth(worth), ...turns };
    });
    expect(JSON.stringify(answers[index])).toBe(JSON.stringify({ moves }));
  });
});

test('the moves are those of replay, bare where nothing is proven, and a finished game has none', () => {
  const records = [
    blockRecord({ mode: 'patternBoth' }, OPENING),
    blockRecord({ mode: 'majority', turning: true }, OPENING),
    blockRecord({ mode: 'solitaire' }),
    { ...blockRecord({ mode: 'majority' }, OPENING), resigned: 'red' },
  ];
  const answers = ask('analyse', records);
  expect(answers.map(({ moves }) => moves.map(({ move }) => move))).toEqual(
    ask('replay', records).map(({ legal }) => legal),
  );
  expect(answers[0].moves).toContainEqual({ move: expect.any(String) });
  expect(answers[3]).toEqual({ moves: [] });
});

test('for Ludo it prints the chance of each seat that plays, to four decimals', () => {
  const pair = { players: ['red', 'yellow'] };
  const { first, moves, result } = playOut(ludo.readOptions(pair).value, chooseMiddle, seeded(1));
  const [three, teams, rolled, entered, passed, over, resigned] = ask('analyse', [
    ludoRecord({ players: ['blue', 'red', 'green'] }),
    ludoRecord({ teams: true }, ['roll:6', 'enter']),
    ludoRecord(pair, ['roll:6']),
    ludoRecord(pair, ['roll:6', 'enter']),
    ludoRecord(pair, ['roll:6', 'pass']),
    ludoRecord(pair, moves, first),
    { ...ludoRecord(pair), resigned: 'red' },
  ]);
  expect(JSON.stringify(three)).toMatch(/^\{"chances":\{"red":0\.\d{1,4},"green":0\.\d{1,4},"blue":0\.\d{1,4}\}\}$/);
  expect(three.chances.red + three.chances.green + three.chances.blue).toBeCloseTo(1, 3);
  expect(teams.chances).toMatchObject({ yellow: teams.chances.red, blue: teams.chances.green });
  expect(teams.chances.red + teams.chances.green).toBeCloseTo(1, 3);
  expect(rolled).toEqual(entered);
  expect(entered.chances.red).toBeGreaterThan(passed.chances.red);
  expect(over).toEqual({ chances: { red: 0, yellow: 0, [result[0]]: 1 } });
  expect(resigned).toEqual({ chances: { red: 0, yellow: 1 } });
});

test('a bad record gets the error that hint gives, the next is answered, and the exit code is 1', () => {
  const records = [ludoRecord({}, ['pass']), { format: 1 }, ludoRecord({})];
  const [illegal, unreadable] = ask('hint', records, 1);
  expect(ask('analyse', records, 1)).toEqual([illegal, unreadable, { chances: expect.any(Object) }]);
});
