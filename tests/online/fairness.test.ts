import { EventEmitter } from 'node:events';
import { join } from 'node:path';
import { PassThrough } from 'node:stream';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { makeToken } from '../../src/online/tokens.ts';
import { GAMES } from '../../src/rules/games.ts';
import { replay } from '../../src/rules/record/replay.ts';
import { Thinker } from '../../src/server/computers/thinker.ts';
import { FairQueue } from '../../src/server/fairQueue.ts';
import { Backlog } from '../../src/server/games/traffic.ts';
import { blockRecord, OPENING, playedGame } from '../rules/foldalatti/games.ts';
import { longRecord, OWNER, socketFrom, storeGames } from './crowds.ts';
import { eventually, visit } from './devices.ts';
import { serveForFile } from './sharedServer.ts';

const { folder, serveWith } = await serveForFile();
const LONG = 19_900;
const past = (limit, most) => ({ ok: false, why: 'limit', limit, most });
const times = (count, make) => Promise.all(Array.from({ length: count }, (_, index) => make(index)));
const countOf = (answers, limit) => answers.filter((answer) => answer.limit === limit).length;
const rename = (socket, name) => socket.ask('act', { type: 'name', seat: 'red', name });

/** A server behind a proxy, with these games stored, and a way to connect to it from any address. */
async function serve(limits = {}, stored = { count: 0 }) {
  const name = makeToken();
  const games = await storeGames(join(folder, name), stored);
  const server = await serveWith({ limits, trustProxy: true }, name);
  function connect(address = 'one') {
    const socket = socketFrom(server.site, address);
    onTestFinished(() => socket.close());
    return socket;
  }
  async function open(game, visitor = {}, address?) {
    const socket = connect(address);
    return Object.assign(socket, { opened: await socket.ask('open', { game, key: makeToken(), ...visitor }) });
  }
  return { ...server, games, connect, open };
}

function countPlays() {
  const play = vi.spyOn(GAMES.ludo, 'play');
  onTestFinished(() => play.mockRestore());
  return () => play.mock.calls.splice(0).length;
}

test('owners take turns in the queue, and a job that fails or waits holds no other owner up', async () => {
  const queue = new FairQueue({ each: 1 });
  const order = [];
  void queue.run('stuck', () => new Promise(() => {}));
  const failed = queue.run('one', () => Promise.reject(new Error('no'))).catch(({ message }) => message);
  await Promise.all([...'aaab'].map((owner) => queue.run(owner, () => order.push(owner))));
  expect([order.join(''), await failed]).toEqual(['abaa', 'no']);
});

describe('a long game', () => {
  test('is loaded with each move played once and its list never copied, while another game goes on', async () => {
    const { games, connect, open, service } = await serve({}, { moveCount: LONG });
    const other = await open((await connect().create(longRecord(0), ['red', 'blue'])).game, { key: OWNER });
    const plays = countPlays();
    const read = vi.spyOn(service.store, 'read');
    const listed = connect().ask('peek', [{ game: games[0], key: OWNER }]);
    await expect.poll(() => read.mock.calls.length, { interval: 1 }).toBeGreaterThan(0);
    await other.ask('act', { type: 'move', seat: 'red', move: 'roll', after: 0, id: 'one' });
    expect(service.rooms.loaded(games[0])).toBe(undefined);
    expect([(await listed).games[0].moveCount, plays()]).toEqual([LONG, LONG + 1]);
    const { game } = service.rooms.loaded(games[0]);
    const { moves } = game.record;
    const owner = await open(games[0], { key: OWNER });
    const { toMove: seat, legal } = owner.latest('update');
    await owner.ask('act', { type: 'move', seat, move: legal[0], after: LONG, id: 'one' });
    const again = await owner.ask('act', { type: 'move', seat, move: legal[0], after: LONG, id: 'one' });
    expect([again.ok, game.record.moves === moves, moves.length]).toEqual([true, true, LONG + 1]);
  });

  test('is not replayed for a watcher who is behind, who still gets the true positions', async () => {
    const { games, open, site } = await serve({}, { moveCount: 2050 });
    await open(games[0]);
    const { states } = replay(GAMES.ludo, longRecord(2050)).value;
    for (const have of [2049, 2000, 1999, 1850]) {
      const plays = countPlays();
      const { updates } = await visit(site, games[0], { have });
      expect(plays()).toBeLessThan(2050 - have + 100);
      expect(updates.map(({ view }) => view)).toEqual(
        states.slice(have).map((state) => GAMES.ludo.view(state, 'open')),
      );
      expect(updates.map(({ record }) => record.moves.length)).toEqual(updates.map((_, index) => have + index));
    }
  });

  test('of Ludo is not played back in full by calling it hidden', async () => {
    const { connect, open } = await serve();
    const { game } = await connect().create({ ...longRecord(3000), view: 'memory' }, ['red', 'blue']);
    expect((await open(game, { key: OWNER, have: 0 })).heard.filter(({ event }) => event === 'update')).toHaveLength(
      201,
    );
  });

  test('is not sent again for a new name, save to a client of the first release', async () => {
    const { connect, open, site } = await serve();
    const { game } = await connect().create(longRecord(LONG), ['red']);
    const [owner, old, page] = [
      await open(game, { key: OWNER, keepsRecord: true }),
      await open(game),
      await visit(site, game),
    ];
    await rename(owner, 'Anna');
    await eventually(() => old.latest('update').whole.setup.seats.red).toEqual({ name: 'Anna' });
    await eventually(() => page.connection.latest.record).toEqual(old.latest('update').whole.record);
    expect(page.connection.latest.setup).toEqual(old.latest('update').whole.setup);
    expect(page.connection.latestMove).toBe(longRecord(LONG).moves.at(-1));
    expect(JSON.stringify(owner.latest('update')).length).toBeLessThan(2000);
  });

  test('reaches a crowd of such clients as it stands in the end', async () => {
    const { connect, open } = await serve();
    const { game } = await connect().create(longRecord(LONG), ['red', 'blue']);
    const [owner, crowd] = [await open(game, { key: OWNER, keepsRecord: true }), await times(40, () => open(game))];
    const { toMove: seat, legal } = owner.latest('update');
    await Promise.all([
      rename(owner, 'Anna'),
      owner.ask('act', { type: 'move', seat, move: legal[0], after: LONG, id: 'x' }),
    ]);
    for (const watcher of crowd) {
      await eventually(() => watcher.latest('update').moveCount).toBe(LONG + 1);
      const { whole, moveCount } = watcher.heard.findLast(({ value }) => value.whole).value;
      expect([whole.setup.seats.red, whole.record.moves.length]).toEqual([{ name: 'Anna' }, moveCount]);
    }
  });

  test('is let go early once many have been loaded', async () => {
    const { games, connect, service } = await serve({ storedBytes: 1e9 }, { moveCount: 10 });
    await connect().ask('peek', [{ game: games[0], key: OWNER }]);
    const record = longRecord(LONG);
    await times(55, () => connect().create(record));
    expect(service.rooms.loaded(games[0])).toBe(undefined);
  });
});

describe('limits', () => {
  test('a game that is refused is not replayed', async () => {
    const { connect } = await serve({ newGames: 2, computerGames: 1 });
    const record = longRecord(500);
    const withComputer = { ...record, seats: { blue: { level: 1 } } };
    await connect().create({ ...withComputer, moves: [] }, ['red']);
    const plays = countPlays();
    expect([await connect().create(withComputer, ['red']), await connect().create(record), plays()]).toEqual([
      past('computerGames', 1),
      past('newGames', 2),
      0,
    ]);
  });

  test('large messages and long games use up the allowance of messages, where small ones do not', async () => {
    const { connect, games } = await serve({}, { count: 2, moveCount: LONG });
    const create = (record, socket = connect()) => times(8, () => socket.create(record));
    expect(countOf(await create(longRecord(10)), 'messages')).toBe(0);
    expect(countOf(await create(longRecord(LONG)), 'messages')).toBeGreaterThan(2);
    const socket = connect();
    const list = () =>
      socket.ask(
        'peek',
        games.map((game) => ({ game, key: OWNER })),
      );
    expect([(await list()).ok, await list()]).toEqual([true, past('messages', 3000)]);
  });

  test('an address that has stored too much starts no game, plays on for as much again, and stops nobody else', async () => {
    const { connect, open } = await serve({ storedBytes: 2000 });
    const owner = await open((await connect().create(longRecord(0), ['red', 'blue'])).game, { key: OWNER });
    const full = past('storedBytes', 2000);
    expect(await connect().create(longRecord(400))).toEqual(full);
    let answer = { ok: true };
    while (answer.ok) {
      const { toMove: seat, legal, moveCount: after } = owner.latest('update');
      if (after === 30) {
        expect([await connect().create(longRecord(0)), await rename(owner, 'Anna')]).toEqual([full, full]);
      }
      answer = await owner.ask('act', { type: 'move', seat, move: legal[0], after, id: makeToken(10) });
    }
    expect([answer, owner.latest('update').moveCount > 40]).toEqual([full, true]);
    expect((await connect('two').create(longRecord(10))).ok).toBe(true);
  });

  test('renames that are sent together are held to the limit, and one that is sent again is still answered', async () => {
    const { connect, open } = await serve({ seatChanges: 100 });
    const owner = await open((await connect().create(longRecord(0), ['red'])).game, { key: OWNER });
    expect(countOf(await times(1000, (index) => rename(owner, `Name ${index}`)), 'seatChanges')).toBe(900);
    expect(await rename(owner, 'Name 99')).toEqual({ ok: true });
  });

  test('invitations that wait use up no computer, and an address gets half of the games that do', async () => {
    const { connect } = await serve({ tableGames: 4 });
    const record = blockRecord({ mode: 'capture' }, '', { seats: { black: { level: 4 } } });
    const refusedOf = async (count, address, seats) =>
      countOf(await times(count, () => connect(address).create(record, seats)), 'tableGames');
    expect([await refusedOf(10, 'one', []), await refusedOf(10, 'one', ['red'])]).toEqual([0, 8]);
    expect([await refusedOf(2, 'two', ['red']), await refusedOf(1, 'three', ['red'])]).toEqual([0, 1]);
  });

  test('an address that fills the gallery does not keep others’ watchers out', async () => {
    const { connect, open } = await serve({ watchers: 4 });
    const { game } = await connect().create(longRecord(0), ['red', 'blue']);
    const refusedOf = async (count, address) =>
      countOf(
        (await times(count, () => open(game, {}, address))).map(({ opened }) => opened),
        'watchers',
      );
    expect([await refusedOf(5, 'one'), await refusedOf(3, 'two')]).toEqual([1, 1]);
  });
});

describe('a crowd', () => {
  test('hears of arrivals together, and each ends with the true count', async () => {
    const { connect, open } = await serve();
    const { game } = await connect().create(longRecord(0), ['red', 'blue']);
    const crowd = await times(200, () => open(game));
    await eventually(() => crowd.every((watcher) => watcher.latest('company').watchers === 200)).toBe(true);
    expect(crowd.map(({ heard }) => heard[0].event)).toEqual(Array(200).fill('company'));
    expect(crowd.flatMap(({ heard }) => heard).length).toBeLessThan(3000);
    for (const watcher of crowd.slice(20)) {
      watcher.close();
    }
    await eventually(() => crowd[0].latest('company').watchers).toBe(20);
  });

  test('loses whoever has stopped reading, and keeps those who read', async () => {
    const { connect, open, log } = await serve();
    const { game } = await connect().create(longRecord(LONG), ['red']);
    const [owner, reader, stalled] = [
      await open(game, { key: OWNER, keepsRecord: true }),
      await open(game),
      await open(game),
    ];
    stalled.stopReading();
    for (let count = 0; count < 400 && owner.latest('company').watchers === 2; count += 1) {
      await rename(owner, `Name ${count}`);
      await reader.ask('ping', null);
    }
    expect([owner.latest('company').watchers, reader.connected]).toEqual([1, true]);
    expect(log.join()).toContain('waited to be read');
  });

  test('is sent the whole of the longest hidden game without being taken for that', async () => {
    const { connect, site, log } = await serve();
    const options = { mode: 'encircle', turnLimit: 1000, turning: true };
    const { record } = playedGame(options, Array(4000).fill(0));
    const moves = record.moves.slice(0, -2);
    const { game } = await connect().create({ ...record, moves, view: 'memory' }, ['red']);
    expect([(await visit(site, game, { key: OWNER })).updates.length, moves.length]).toEqual([moves.length + 1, 1998]);
    expect(log.join()).not.toContain('waited to be read');
  });
});

test('when many leave a little unread, those with the most are dropped, and one that has caught up is not', () => {
  const backlog = new Backlog(() => {});
  function connectionWith(bytes, writable = false) {
    const connection = Object.assign(new EventEmitter(), {
      transport: { writable: false },
      request: { socket: new PassThrough() },
    });
    backlog.watch(connection);
    connection.emit('packetCreate', { data: 'x'.repeat(bytes) });
    connection.transport.writable = writable;
    return connection.request.socket;
  }
  const [small, caughtUp] = [connectionWith(1000), connectionWith(3_000_000, true)];
  const kept = Array.from({ length: 200 }, () => connectionWith(1_000_000)).filter(({ destroyed }) => !destroyed);
  expect([small.destroyed, caughtUp.destroyed, kept.length > 30 && kept.length < 48]).toEqual([false, false, true]);
});

test('a computer whose table is there answers while another’s is built, and addresses take turns', async () => {
  const thinker = new Thinker({ tableBytes: 90_000_000 });
  onTestFinished(() => thinker.close());
  const order = [];
  const ask = (address, mode, { signal } = new AbortController()) =>
    thinker
      .ask({ record: blockRecord({ mode }, OPENING), level: 4, seed: 1 }, address, signal)
      .then(() => order.push(address));
  await ask('first', 'finalBelow');
  const building = new AbortController();
  const slow = ask('slow', 'knockout', building).catch(() => 'stopped');
  await Promise.all([...'aaab'].map((address) => ask(address, 'finalBelow')));
  await ask('again', 'finalBelow');
  building.abort();
  expect([order.join(' '), await slow]).toEqual(['first a b a a again', 'stopped']);
});

test('games between computers are thought about apart from people’s', async () => {
  const { connect, open } = await serve();
  const ask = vi.spyOn(Thinker.prototype, 'ask').mockReturnValue(new Promise(() => {}));
  onTestFinished(() => ask.mockRestore());
  const perfect = { level: 4 };
  await connect().create(blockRecord({ mode: 'knockout' }, '', { seats: { red: perfect, black: perfect } }));
  await open(
    (await connect().create(blockRecord({ mode: 'capture' }, '', { seats: { red: perfect } }), ['black'])).game,
  );
  expect(new Set(ask.mock.contexts).size).toBe(2);
});
