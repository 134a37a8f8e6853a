import { setTimeout as sleep } from 'node:timers/promises';
import { percentile } from '../percentile.ts';
import { ours, theirs } from './clients.ts';
import { withServer } from './serverProcess.ts';

const OPENED_AT_ONCE = 50;

/** A game with one move on its way at most. A move is done when both seats have heard of it. */
async function openGame(connect, port, run) {
  const heard = [{ count: -1 }, { count: -1 }];
  let sent = null;
  const seats = await connect(port, (index, count, legal) => {
    heard[index] = { count, legal };
    if (sent && index !== sent.by && count > sent.after) {
      run.times.push(performance.now() - sent.at);
    }
    if (sent && heard.every((seat) => seat.count > sent.after)) {
      sent = null;
      if (run.isFlatOut) {
        move();
      }
    }
  });
  function move() {
    const by = heard.findIndex(({ legal }) => legal.length > 0);
    if (!sent && by >= 0) {
      sent = { by, after: heard[by].count, at: performance.now() };
      seats[by].move(heard[by].legal[0], sent.after);
    }
  }
  return { seats, move, isBusy: () => sent !== null };
}

/** The games take turns, at a steady rate whatever the answers do. */
async function pace(games, perSecond, seconds) {
  const start = performance.now();
  for (let made = 0; made < perSecond * seconds; await sleep(1)) {
    for (; made < ((performance.now() - start) * perSecond) / 1000; made += 1) {
      games[made % games.length].move();
    }
  }
  while (games.some(({ isBusy }) => isBusy())) {
    await sleep(10);
  }
}

async function measureOn(server, which, { count, perSecond, flatOutSeconds }) {
  const run = { times: [], isFlatOut: false };
  const games = [];
  const open = () => openGame({ ours, theirs }[which], server.port, run);
  try {
    games.push(await open());
    const before = await server.ask('memory');
    while (games.length < count) {
      games.push(...(await Promise.all(Array.from({ length: Math.min(OPENED_AT_ONCE, count - games.length) }, open))));
    }
    await pace(games, perSecond, 3);
    run.times = [];
    await pace(games, perSecond, 8);
    const { times } = run;
    const after = await server.ask('memory');
    const kilobytesEach = (now, read) => (read(now) - read(before)) / 1024 / (2 * count);
    const heapOf = ({ heapUsed, external }) => heapUsed + external;

    Object.assign(run, { times: [], isFlatOut: true });
    const start = performance.now();
    for (const game of games) {
      game.move();
    }
    await sleep(flatOutSeconds * 1000);
    const { cpu } = await server.ask('cpu');
    const [moves, seconds] = [run.times.length, (performance.now() - start) / 1000];
    run.isFlatOut = false;
    await pace(games, 0, 0);
    const later = await server.ask('memory');
    return {
      movesPerSecond: moves / seconds,
      cpuPerMove: (cpu - after.cpu) / moves,
      median: percentile(times, 0.5),
      p99: percentile(times, 0.99),
      earlyHeap: kilobytesEach(after, heapOf),
      heap: kilobytesEach(later, heapOf),
      resident: kilobytesEach(later, ({ rss }) => rss),
    };
  } finally {
    for (const { socket } of games.flatMap(({ seats }) => seats)) {
      socket.close();
    }
  }
}

export function measure(which, size) {
  return withServer(
    which,
    () => null,
    (server) => measureOn(server, which, size),
  );
}
