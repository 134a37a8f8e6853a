import { spawnSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { seeded } from '../../scripts/ludo/playOut.ts';
import { outcomeOfWorth, turnsLeftIn, worthOfMoves } from '../players/foldalatti/exhaustive.ts';
import { dawdling, playGame, SOLVED_MODES, turnsOf } from '../players/foldalatti/games.ts';
import { blockRecord, OPENING } from '../rules/foldalatti/games.ts';

function hintLines(records) {
  const input = records.map((record) => JSON.stringify(record)).join('\n');
  const cli = ['--import', 'tsx', 'src/cli/main.ts', 'hint', '-'];
  const { stdout, stderr, status } = spawnSync(process.execPath, cli, { input, encoding: 'utf8' });
  expect([stderr, status]).toEqual(['', 0]);
  return stdout.trimEnd().split('\n');
}

test('in every solved mode, hint prints a best move and the outcome that an exhaustive search finds', () => {
  const seat = dawdling(seeded(1));
  const late = SOLVED_MODES.flatMap((mode) =>
    [1, 2, 3].flatMap(() => turnsOf(playGame({ mode, turnLimit: 60 }, seat, seat))),
  ).filter(({ state }) => turnsLeftIn(state) <= 3);
  const lines = hintLines(late.map(({ record }) => record));
  expect(new Set(late.map(({ state }) => state.options.mode)).size).toBe(SOLVED_MODES.length);
  late.forEach(({ state }, index) => {
    const worths = worthOfMoves(state, 3);
    const best = Math.max(...worths.values());
    const right = [...worths.keys()].filter((move) => worths.get(move) === best);
    expect(right.map((move) => `{"move":"${move}","outcome":"${outcomeOfWorth(best)}"}`)).toContain(lines[index]);
  });
});

test('where the position is not solved, and in Solitaire, hint prints the move alone', () => {
  const records = [blockRecord({ mode: 'patternBoth' }, OPENING), blockRecord({ mode: 'solitaire' })];
  expect(hintLines(records)).toEqual([
    expect.stringMatching(/^\{"move":"([abc][123]|look)"\}$/),
    expect.stringMatching(/^\{"move":"(red|black):[abc][123]"\}$/),
  ]);
});
