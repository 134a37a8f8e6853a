import { fork } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { makeToken } from '../../src/online/tokens.ts';
import { longRecord, OWNER, socketFrom, storeGames } from '../online/crowds.ts';
import { blockRecord, OPENING } from '../rules/foldalatti/games.ts';
import { ADDRESS, LOADS, LONG } from './online/loads.ts';
import { compileServer, withServer } from './online/serverProcess.ts';
import { percentile } from './percentile.ts';

/** Calls `step` again and again, until the function that this gives is called. That gives the most that a step reported. */
function keepUp(step, pause) {
  let isRunning = true;
  const running = (async () => {
    let slowest = 0;
    while (isRunning) {
      slowest = Math.max(slowest, await step());
      await sleep(pause);
    }
    return slowest;
  })();
  return () => {
    isRunning = false;
    return running;
  };
}

/** Makes a move, and gives the time until `listener` is to move, or has heard of it at all. */
async function timeMove(mover, listener, isAwaited = () => true) {
  const { toMove: seat, legal, moveCount: after } = mover.latest('update');
  const start = performance.now();
  const heard = new Promise((resolve) => {
    listener.on('update', function hear(update) {
      if (update.moveCount > after && isAwaited(update)) {
        listener.off('update', hear);
        resolve(performance.now() - start);
      }
    });
  });
  const answer = await mover.ask('act', { type: 'move', seat, move: legal[0], after, id: makeToken(10) });
  if (!answer.ok) {
    throw new Error(`A bystander's move was refused: ${JSON.stringify(answer)}`);
  }
  return heard;
}

/** Two people at Ludo, and one against Perfect. Each step gives its time. */
async function bystanders(connect) {
  const keys = { red: OWNER, blue: makeToken() };
  const people = { red: connect(), blue: connect() };
  const four = {
    ...longRecord(0),
    options: { players: ['red', 'green', 'yellow', 'blue'], playOn: true, finish: 'bounce' },
  };
  const { game } = await people.red.create(four, ['red', 'yellow']);
  for (const [seat, socket] of Object.entries(people)) {
    await socket.ask('open', { game, key: keys[seat] });
  }
  await people.blue.ask('act', { type: 'sit', seat: 'green' });
  await people.blue.ask('act', { type: 'sit', seat: 'blue' });
  await people.red.ask('ping', null);
  let duel = null;
  return {
    betweenPeople() {
      const [mover, other] =
        people.red.latest('update').legal.length > 0 ? [people.red, people.blue] : [people.blue, people.red];
      return timeMove(mover, other);
    },
    async againstComputer() {
      if (!duel?.latest('update').toMove) {
        duel = connect();
        const made = await duel.create(blockRecord({ mode: 'capture' }, OPENING, { seats: { red: { level: 4 } } }), [
          'black',
        ]);
        await duel.ask('open', { game: made.game, key: OWNER });
      }
      return timeMove(duel, duel, ({ toMove }) => toMove !== 'red');
    },
  };
}

async function runLoad(name, site, games) {
  const load = fork(fileURLToPath(new URL('online/loads.ts', import.meta.url)), ['load', name, site, games.join(' ')]);
  const [outcome] = await Promise.race([once(load, 'message'), once(load, 'exit').then(() => ['the load failed'])]);
  load.kill();
  return outcome;
}

async function measure(name, { stored, question }) {
  async function store(folder) {
    // One of today, without which the server would not believe that any game is old.
    await storeGames(folder, {});
    return stored ? storeGames(folder, stored) : [];
  }
  return withServer('usual', store, async (server, games) => {
    const sockets = [];
    const connect = () => sockets[sockets.push(socketFrom(server.site, ADDRESS)) - 1];
    const { betweenPeople, againstComputer } = await bystanders(connect);
    // Builds the table.
    await againstComputer();
    const [stopPeople, stopComputer] = [keepUp(betweenPeople, 50), keepUp(againstComputer, 600)];
    const start = performance.now();
    const outcome = question ? (await server.ask(question)).outcome : await runLoad(name, server.site, games);
    const seconds = (performance.now() - start) / 1000;
    const [move, reply] = await Promise.all([stopPeople(), stopComputer()]);
    const { peak } = await server.ask('cpu');
    for (const socket of sockets) {
      socket.close();
    }
    console.log(
      `${name}: slowest move ${move.toFixed(0)} ms, slowest reply ${reply.toFixed(0)} ms, ${(peak / 1e6).toFixed(0)} MB ` +
        `(${seconds.toFixed(1)} s; ${outcome})`,
    );
  });
}

async function timeLoading() {
  const counts = [400, 4000, LONG];
  const RUNS = 6;
  const store = async (folder) => {
    const games = [];
    for (const moveCount of counts) {
      games.push(await storeGames(folder, { count: RUNS, moveCount }));
    }
    return games;
  };
  await withServer('usual', store, async (server, games) => {
    const times = counts.map(() => []);
    for (let run = 0; run < RUNS; run += 1) {
      for (const [index, ids] of games.entries()) {
        const socket = socketFrom(server.site, ADDRESS);
        await socket.ask('ping', null);
        const before = await server.ask('cpu');
        await socket.ask('peek', [{ game: ids[run], key: OWNER }]);
        times[index].push((await server.ask('cpu')).cpu - before.cpu);
        socket.close();
      }
    }
    const median = ([_cold, ...warm]) => percentile(warm, 0.5).toFixed(0);
    console.log(
      `CPU time to load a played game: ${counts.map((count, at) => `${median(times[at])} ms at ${count} moves`).join(', ')}`,
    );
  });
}

/** LOAD=renames runs only the loads with that in their names. */
export async function run() {
  compileServer();
  console.log(
    'Targets: a move between people in 250 ms, a computer’s reply in 2,000 ms, and 300 MB in the main process',
  );
  for (const [name, load] of Object.entries(LOADS).filter(([one]) => one.includes(process.env.LOAD ?? ''))) {
    await measure(name, load);
  }
  await timeLoading();
}
