import { chmodSync, copyFileSync, mkdirSync, renameSync, rmSync, statSync, truncateSync } from 'node:fs';
import { join } from 'node:path';
import Sqlite from 'libsql';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { createGame, peekGames } from '../../src/online/socket.ts';
import { makeToken } from '../../src/online/tokens.ts';
import { SqliteFile } from '../../src/server/store/sqliteFile.ts';
import { OWNER, socketFrom, storeGames } from './crowds.ts';
import { eventually, invite, ludoRecord, visit } from './devices.ts';
import { serveHere } from './servers.ts';
import { serveForFile, serveForTest } from './sharedServer.ts';
import { dumpOf, expectStoredGames } from './storedGames.ts';

const { folder, serveWith } = await serveForFile();
const DAY = 864e5;
const refused = (why) => ({ ok: false, why });
const fileOf = (name) => join(folder, name, 'games.sqlite');
const create = ({ site }) => createGame(site, { record: ludoRecord(), key: makeToken(), seats: [] });
const health = async ({ site }) => (await fetch(`${site}health`)).status;
const isOffered = async ({ site }) => (await (await fetch(`${site}online.json`)).json()).online;
const stateOf = async (server) => [await isOffered(server), await health(server), (await create(server)).why];
const [WORKING, PAGE_ONLY] = [
  [true, 200, undefined],
  [false, 503, 'storage'],
];

function change(name, sql) {
  const file = new Sqlite(fileOf(name));
  file.exec(sql);
  file.close();
}

test('a game that has been idle for 30 days is removed, and a move keeps one', async () => {
  const aging = await serveWith({}, 'aging');
  const key = makeToken();
  const games = await Promise.all([0, 1, 2].map(() => invite(aging.site, ludoRecord(), key, ['red', 'blue'])));
  const [idle, played] = [await visit(aging.site, games[0]), await visit(aging.site, games[1], { key })];
  const age = (game, days) => `UPDATE games SET active_at = active_at - ${days * 864e5} WHERE id = '${game}';`;
  change('aging', age(games[0], 30.1) + age(games[1], 30.1) + age(games[2], 29.9));
  await played.play('roll');
  await aging.service.removeIdleGames();
  const peeked = await peekGames(
    aging.site,
    games.map((game) => ({ game, key })),
  );
  expect(peeked.games.map((peek) => peek?.moveCount)).toEqual([undefined, 1, 0]);
  expect(idle.connection.channel).toEqual({ is: 'ended', refusal: refused('noGame') });
});

test('games that schema 1 stored play on', async () => {
  mkdirSync(join(folder, 'schema1'));
  change('schema1', dumpOf('sqlite'));
  await expectStoredGames((await serveWith({}, 'schema1')).site);
});

test('a schema that a newer version has migrated is left alone', async () => {
  const first = await serveHere({ folder: join(folder, 'newer') });
  await invite(first.site, ludoRecord());
  await first.close();
  change('newer', 'INSERT INTO migrations VALUES (999)');
  const second = await serveWith({}, 'newer');
  expect(await stateOf(second)).toEqual(PAGE_ONLY);
  expect(second.log.join()).toContain('its schema (999) is newer');
  const opened = vi.spyOn(SqliteFile, 'open');
  onTestFinished(() => opened.mockRestore());
  expect([await stateOf(second), opened.mock.calls.length]).toEqual([PAGE_ONLY, 0]);
});

describe('idle games', () => {
  const countOf = async ({ site }, games) =>
    (
      await peekGames(
        site,
        games.map((game) => ({ game, key: OWNER })),
      )
    ).games.filter(Boolean).length;

  /** Starts a server whose clock is so many days out, does `work` there, and stops it. */
  async function withClock(name, days, work) {
    vi.useFakeTimers({ toFake: ['Date'], now: Date.now() + days * DAY });
    const server = await serveHere({ folder: join(folder, name) });
    try {
      await server.service.removeIdleGames();
      return await work(server);
    } finally {
      vi.useRealTimers();
      await server.close();
    }
  }

  test('are removed a few at a time, and never two long ones together', async () => {
    const playedAt = Date.now() - 31 * DAY;
    const long = await storeGames(join(folder, 'many'), { count: 3, moveCount: 6000, playedAt: playedAt - 1 });
    await storeGames(join(folder, 'many'), { count: 250, playedAt });
    const kept = await storeGames(join(folder, 'many'), {});
    const server = await serveWith({}, 'many');
    const removeIdle = vi.spyOn(server.service.store, 'removeIdle');
    await server.service.removeIdleGames();
    const slices = removeIdle.mock.settledResults.map(({ value }) => value);
    expect(Math.max(...slices.map(({ length }) => length))).toBeLessThanOrEqual(100);
    expect(new Set(long.map((game) => slices.findIndex((slice) => slice.includes(game)))).size).toBe(3);
    expect([server.log.at(-1), await countOf(server, kept)]).toEqual(['Games removed after 30 idle days: 253.', 1]);
  });

  test('are not found by a clock that is fast, whether or not anybody plays by it', async () => {
    const games = [
      ...(await storeGames(join(folder, 'fast'), {})),
      ...(await storeGames(join(folder, 'fast'), { playedAt: Date.now() - 29 * DAY })),
    ];
    expect(await withClock('fast', 2, (server) => countOf(server, games))).toBe(2);
    await withClock('fast', 3650, async (server) => {
      games.push((await create(server)).game);
      await server.service.removeIdleGames();
    });
    expect(await withClock('fast', 0, (server) => countOf(server, games))).toBe(3);
  });

  test('do not include one that was made while the clock was slow', async () => {
    await storeGames(join(folder, 'slow'), {});
    const { game } = await withClock('slow', -3650, create);
    expect(await withClock('slow', 0, (server) => countOf(server, [game]))).toBe(1);
  });
});

describe('the SQLite file', () => {
  const halve = (path) => truncateSync(path, statSync(path).size >> 1);
  const replace = (path) => {
    copyFileSync(path, `${path}.copy`);
    renameSync(`${path}.copy`, path);
  };

  test.each([
    ['deleted', '', rmSync],
    ['deleted', '-wal', rmSync],
    ['replaced', '', replace],
    ['cut short', '', truncateSync],
    ['cut short', '', halve],
    ['cut short', '-wal', truncateSync],
    ['cut short', '-wal', halve],
  ])('once it is %s (games.sqlite%s), no move is acknowledged: %#', async (said, suffix, harm) => {
    const name = makeToken();
    await storeGames(join(folder, name), { moveCount: 500 });
    const server = await serveWith({}, name);
    const socket = socketFrom(server.site, '');
    onTestFinished(() => socket.close());
    await socket.ask('open', { game: await invite(server.site, ludoRecord(), OWNER, ['red', 'blue']), key: OWNER });
    harm(fileOf(name) + suffix);
    const roll = { type: 'move', seat: 'red', move: 'roll', after: 0, id: 'one' };
    expect([await socket.ask('act', roll), await socket.ask('act', roll)]).toEqual(Array(2).fill(refused('storage')));
    expect(await stateOf(server)).toEqual(PAGE_ONLY);
    expect(server.log.filter((line) => line.includes(said))).toEqual([expect.stringContaining('put a backup')]);
  });

  test('that is found damaged at the start is refused with the remedy, and one that is found empty is warned about', async () => {
    await storeGames(join(folder, 'halved'), { moveCount: 3000 });
    await storeGames(join(folder, 'emptied'), {});
    halve(fileOf('halved'));
    truncateSync(fileOf('emptied'));
    const servers = [await serveWith({}, 'halved'), await serveWith({}, 'emptied'), await serveWith({})];
    expect(await Promise.all(servers.map(stateOf))).toEqual([PAGE_ONLY, WORKING, WORKING]);
    expect(servers.map(({ log }) => log[0])).toEqual([
      expect.stringMatching(/games\.sqlite is damaged.*put a backup/),
      expect.stringMatching(/^Warning: .* is empty or gone/),
      expect.stringContaining('was created'),
    ]);
  });

  test.each(['SIGKILL', 'SIGTERM'])('that is cut short after %s is not served by the next process', async (signal) => {
    await storeGames(join(folder, signal), { moveCount: 3000 });
    const server = await serveForTest({ data: join(folder, signal) });
    await invite(server.site, ludoRecord());
    await server.stop(signal);
    halve(fileOf(signal));
    await server.start();
    expect(await stateOf(server)).toEqual(PAGE_ONLY);
  });

  test('may be made smaller by another program, in the proper way', async () => {
    await storeGames(join(folder, 'vacuum'), { moveCount: 3000 });
    const server = await serveWith({}, 'vacuum');
    await create(server);
    const { size } = statSync(fileOf('vacuum'));
    change('vacuum', 'DELETE FROM entries WHERE number > 0; VACUUM; PRAGMA wal_checkpoint(TRUNCATE)');
    expect(statSync(fileOf('vacuum')).size).toBeLessThan(size);
    expect(await stateOf(server)).toEqual(WORKING);
  });

  test('has one server: a second says so and serves the page, and takes over when the first is killed', async () => {
    const first = await serveForTest({ data: join(folder, 'shared') });
    const game = await invite(first.site, ludoRecord());
    const second = await serveForTest({ data: join(folder, 'shared') });
    await eventually(() => second.log.join()).toContain('only the page is served: another server is using this file');
    expect([(await fetch(second.site)).status, await stateOf(second), await stateOf(first)]).toEqual([
      200,
      PAGE_ONLY,
      WORKING,
    ]);
    await first.stop('SIGKILL');
    expect([await stateOf(second), (await visit(second.site, game)).opened]).toEqual([WORKING, { ok: true }]);
  });

  test.runIf(process.platform === 'linux').each(['file', 'folder'])(
    'whose %s was read-only works once it is mended, with no restart',
    async (what) => {
      const [game] = await storeGames(join(folder, what), {});
      const path = what === 'file' ? fileOf(what) : join(folder, what);
      chmodSync(path, 0o555);
      // Root may write to anything, unless it gives that up.
      const server = await serveForTest(
        { data: join(folder, what) },
        process.getuid() === 0 ? ['setpriv', '--bounding-set=-dac_override'] : [],
      );
      expect(await stateOf(server)).toEqual([true, 503, 'storage']);
      await eventually(() => server.log.join()).toContain(`may not write to ${path} `);
      chmodSync(path, 0o755);
      expect([await stateOf(server), (await visit(server.site, game)).opened]).toEqual([WORKING, { ok: true }]);
    },
  );
});
