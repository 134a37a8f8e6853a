// Fits the corrections of the stated chances to games among Hards, and writes them to src/players/ludo.
import { writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { CORRECTIONS, keyOf } from '../../src/players/ludo/correction.ts';
import { casesOf, fitCorrection } from './fitCorrection.ts';
import { gamesAt, SEEDS, TABLES } from './hardGames.ts';

const GAMES = 3000;

const { values: flags } = parseArgs({
  options: { board: { type: 'string' }, players: { type: 'string' }, pawns: { type: 'string' } },
});
const tables = TABLES.filter((table) =>
  (['board', 'players', 'pawns'] as const).every(
    (flag) => flags[flag] === undefined || flags[flag] === `${table[flag]}`,
  ),
);
if (tables.length === 0) {
  console.error('--board takes 52 or 40, --players takes 2, 3, 4 or teams, and --pawns takes 4, 3 or 2.');
  process.exit(2);
}

const corrections = { ...CORRECTIONS };
for (const table of tables) {
  const key = keyOf(table);
  const cases = Array.from(gamesAt(table, GAMES, SEEDS.fit), casesOf).flat();
  corrections[key] = fitCorrection(cases);
  console.log(`${key}: ${corrections[key].join(', ')}, from ${cases.length} positions of ${GAMES} games`);
}
const lines = Object.entries(corrections).map(([key, correction]) => `  "${key}": [${correction.join(', ')}]`);
writeFileSync(new URL('../../src/players/ludo/corrections.json', import.meta.url), `{\n${lines.join(',\n')}\n}\n`);
