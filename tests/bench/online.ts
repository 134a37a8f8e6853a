import { execSync } from 'node:child_process';
import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { measure } from './online/load.ts';
import { CACHE, compileServer } from './online/serverProcess.ts';

const PEER = 'boardgame.io@0.50.2';

function prepare() {
  const peer = join(CACHE, 'peer');
  if (!existsSync(join(peer, 'node_modules/boardgame.io'))) {
    mkdirSync(peer, { recursive: true });
    writeFileSync(join(peer, 'package.json'), '{ "private": true }');
    execSync(`npm install --ignore-scripts --no-audit --no-fund --loglevel error ${PEER}`, { cwd: peer });
  }
  compileServer();
}

async function report(name, which, count) {
  const result = await measure(which, { count, perSecond: 250, flatOutSeconds: 5 });
  const { movesPerSecond, cpuPerMove, median, p99, earlyHeap, heap, resident } = result;
  console.log(
    `${name}, ${count} games: ${movesPerSecond.toFixed(0)} moves a second (${cpuPerMove.toFixed(2)} ms of CPU each); ` +
      `at 250 a second, move to opponent ${median.toFixed(1)} ms, 99th percentile ${p99.toFixed(1)} ms; ` +
      `a connection ${earlyHeap.toFixed(1)} kB of heap then, and at the end ${heap.toFixed(1)} kB, ${resident.toFixed(1)} kB resident`,
  );
  return result;
}

function compare(title, one, other) {
  const ratio = (figure) => `${(one[figure] / other[figure]).toFixed(2)}×`;
  console.log(
    `  ${title}: moves a second ${ratio('movesPerSecond')}, median ${ratio('median')}, 99th percentile ${ratio('p99')}, ` +
      `heap a connection ${ratio('earlyHeap')}, at the end ${ratio('heap')}, resident ${ratio('resident')}`,
  );
}

/** GAMES=100 gives a quicker run, without the tenfold load. */
export async function run() {
  const count = Number(process.env.GAMES ?? 500);
  prepare();
  const peer = await report(`${PEER} in memory`, 'theirs', count);
  const usual = await report('Földalatti on SQLite', 'ours', count);
  compare('against boardgame.io', usual, peer);
  if (!process.env.GAMES) {
    compare(`against ${count} games`, await report('Földalatti on SQLite', 'ours', 10 * count), usual);
  }
}
