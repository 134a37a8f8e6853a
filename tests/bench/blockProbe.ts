// Run by blockTables.ts, once for each set of options, so that no table or compiled code is left from another.
import { seeded } from '../../scripts/ludo/playOut.ts';
import { tableFor } from '../../src/players/foldalatti/tables/tableFor.ts';
import { blockThinking } from '../../src/players/foldalatti/thinking.ts';
import { atLevel, dawdling, playGame, turnsOf } from '../players/foldalatti/games.ts';
import { blockRecord, stateAfter } from '../rules/foldalatti/games.ts';

const SEARCHED_REPLIES = 4;

async function seconds(work) {
  const start = performance.now();
  await work();
  return (performance.now() - start) / 1000;
}

const options = JSON.parse(process.argv[2]);
const bytesBefore = process.memoryUsage.rss();
const ready = await seconds(() => blockThinking.prepare(blockRecord(options)));
const hasTable = tableFor(stateAfter(options).options) !== null;

// A table answers so quickly that every turn can be asked, up to the turn limit. A search always spends the same nodes.
const seat = hasTable ? dawdling(seeded(1)) : atLevel(2);
const turns = turnsOf(playGame(options, seat, seat));
const stride = hasTable ? Number(options.mode === 'knockout') * 4 + 1 : Math.ceil(turns.length / SEARCHED_REPLIES);
let slowest = 0;
for (const { record } of turns.filter((_, index) => index % stride === 0)) {
  for (const level of [3, 4]) {
    slowest = Math.max(slowest, await seconds(() => blockThinking.choose(record, level, 0)));
  }
}

const megabytes = (1024 * process.resourceUsage().maxRSS - bytesBefore) / 1e6;
console.log(
  JSON.stringify({
    'table (s)': hasTable ? +ready.toFixed(1) : '-',
    'peak memory (MB)': Math.round(megabytes),
    'slowest reply (s)': +slowest.toFixed(2),
  }),
);
