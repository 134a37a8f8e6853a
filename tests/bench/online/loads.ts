// What one visitor can do within the usual limits. As a program, this runs one load, and reports what came of it.
import { setTimeout as sleep } from 'node:timers/promises';
import { makeToken } from '../../../src/online/tokens.ts';
import { longRecord, OWNER, socketFrom } from '../../online/crowds.ts';
import { blockRecord } from '../../rules/foldalatti/games.ts';

export const LONG = 19_900;
/** The bystanders' too, so that no load is made harmless only by coming from elsewhere. */
export const ADDRESS = '203.0.113.1';
const PERFECT = { level: 4 };

const times = (count, make) => Promise.all(Array.from({ length: count }, (_, index) => make(index)));

function tally(answers) {
  const counts = new Map();
  for (const { ok, limit, why } of answers) {
    const name = ok ? 'accepted' : `refused by ${limit ?? why}`;
    counts.set(name, (counts.get(name) ?? 0) + 1);
  }
  return [...counts].map(([name, count]) => `${count} ${name}`).join(', ');
}

async function opened(connect, visit) {
  const socket = connect();
  await socket.ask('open', { key: makeToken(), ...visit });
  return socket;
}

const rename = (socket, index) => socket.ask('act', { type: 'name', seat: 'red', name: `Name ${index}` });

/** The watchers are of the first release, which has to be sent the record with each change of a name. */
async function renameBefore(connect, count, isReading) {
  const { game } = await connect().create(longRecord(LONG), ['red']);
  const watchers = await times(count, () => opened(connect, { game }));
  for (const watcher of watchers) {
    watcher.offAny();
    if (!isReading) {
      watcher.stopReading();
    }
  }
  const owner = await opened(connect, { game, key: OWNER, keepsRecord: true });
  const answers = [];
  for (const end = performance.now() + 8000; performance.now() < end; ) {
    answers.push(await rename(owner, answers.length));
    await sleep(20);
  }
  return tally(answers);
}

async function untilOver(sockets) {
  while (sockets.some((socket) => socket.latest('update').toMove !== null)) {
    await sleep(100);
  }
}

const captureWith = (index, seats) => blockRecord({ mode: 'capture', pegs: 21 + index }, '', { seats });

/** `stored` is put into the database first, and `run` is given those games. */
export const LOADS = {
  'no load': { run: () => sleep(3000, '') },
  'listing 50 long games': {
    stored: { count: 50, moveCount: LONG },
    run: async (connect, games) =>
      tally([
        await connect().ask(
          'peek',
          games.map((game) => ({ game, key: OWNER })),
        ),
      ]),
  },
  '200 watchers return to a long game': {
    stored: { moveCount: LONG },
    async run(connect, [game]) {
      const watchers = await times(200, () => opened(connect, { game, have: LONG - 1 }));
      await sleep(1000);
      return `${watchers.flatMap(({ heard }) => heard).filter(({ event }) => event === 'company').length} rosters sent`;
    },
  },
  'creating 1,000 long games': {
    async run(connect) {
      const record = longRecord(LONG);
      const answers = [];
      // A new connection for each, as the page and `invite` make, and 50 at a time.
      await times(50, async () => {
        for (let count = 0; count < 20; count += 1) {
          const socket = connect();
          answers.push(await socket.create(record));
          socket.close();
        }
      });
      return tally(answers);
    },
  },
  'renames before 60 who do not read': { run: (connect) => renameBefore(connect, 60, false) },
  'renames before 200 watchers': { run: (connect) => renameBefore(connect, 200, true) },
  '1,000 renames at once': {
    async run(connect) {
      const { game } = await connect().create(longRecord(LONG), ['red']);
      const owner = await opened(connect, { game, key: OWNER, keepsRecord: true });
      return tally(await times(1000, (index) => rename(owner, index)));
    },
  },
  '50 unopened invitations': {
    async run(connect) {
      const socket = connect();
      const answers = await times(50, () =>
        socket.create(blockRecord({ mode: 'capture' }, '', { seats: { black: PERFECT } })),
      );
      return sleep(6000, tally(answers));
    },
  },
  'two Knockouts between computers': {
    async run(connect) {
      const knockout = (pegs) =>
        blockRecord({ mode: 'knockout', pegs }, '', { seats: { red: PERFECT, black: PERFECT } });
      return sleep(15_000, tally(await times(2, (index) => connect().create(knockout(19 + index)))));
    },
  },
  'nine Captures between computers': {
    async run(connect) {
      const made = await times(9, (index) => connect().create(captureWith(index, { red: PERFECT, black: PERFECT })));
      await untilOver(await times(9, (index) => opened(connect, { game: made[index].game })));
      return 'played to their ends';
    },
  },
  'nine Captures against people': {
    async run(connect) {
      const players = await times(9, async (index) => {
        const socket = connect();
        const { game } = await socket.create(captureWith(index, { black: PERFECT }), ['red']);
        socket.on('update', ({ legal: [move], moveCount: after }) => {
          if (move) {
            socket.emit('act', { type: 'move', seat: 'red', move, after, id: makeToken(10) });
          }
        });
        await socket.ask('open', { game, key: OWNER });
        return socket;
      });
      await untilOver(players);
      return 'played to their ends';
    },
  },
  '50 connections send all that they may': {
    run: async (connect) =>
      tally(
        (
          await times(50, () => connect()).then((all) =>
            Promise.all(all.map((one) => times(3000, () => one.ask('ping', null)))),
          )
        ).flat(),
      ),
  },
  'removing 10,000 idle games': {
    stored: { count: 10_000, moveCount: 100, playedAt: Date.now() - 31 * 864e5 },
    question: 'remove',
  },
};

if (process.argv[2] === 'load') {
  const [name, site, games] = process.argv.slice(3);
  process.send(await LOADS[name].run(() => socketFrom(site, ADDRESS), games.split(' ')));
}
