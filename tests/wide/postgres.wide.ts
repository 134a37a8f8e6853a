import { execFileSync } from 'node:child_process';
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import pg from 'pg';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { openSocket } from '../../src/online/socket.ts';
import { eventually, invite, ludoRecord, sitAt, visit } from '../online/devices.ts';
import { playThroughFaults, testFaults } from '../online/faults.ts';
import { makeFolder, serveApart } from '../online/servers.ts';
import { serveForTest } from '../online/sharedServer.ts';
import { dumpOf, expectStoredGames } from '../online/storedGames.ts';
import { blockRecord } from '../rules/foldalatti/games.ts';
import { startNginx } from './nginx.ts';
import { startPostgres } from './postgres.ts';
import { provide } from './programs.ts';

let postgres = null;
let servers = [];
const sites = () => servers.map(({ site }) => site);
const health = () => Promise.all(sites().map(async (site) => (await fetch(`${site}health`)).status));

beforeAll(async () => {
  postgres = await startPostgres();
  // At the same moment, so that both try to migrate.
  servers = await Promise.all([0, 1].map(() => serveApart({ database: postgres.url, 'trust-proxy': true })));
});

afterAll(async () => {
  await Promise.all(servers.map((server) => server.stop()));
  postgres?.remove();
});

testFaults(() => servers, 4);

test('the database crashes, and later restarts, in mid-game: players are told, and no move is lost', async () => {
  await playThroughFaults(sites(), async (allMoveOn, devices) => {
    for (const mode of ['immediate', 'fast']) {
      postgres.stop(mode);
      await eventually(health).toEqual([503, 503]);
      await eventually(() => devices.some(({ connection }) => connection.channel.is === 'storage')).toBe(true);
      postgres.start();
      await allMoveOn();
      await eventually(health).toEqual([200, 200]);
    }
  });
});

test('presence and reactions cross processes, and a process that is killed takes its guests with it', async () => {
  const game = await invite(sites()[0], ludoRecord());
  const [red, blue] = [await sitAt(sites()[0], game, 'red'), await sitAt(sites()[1], game, 'blue')];
  await eventually(() => [red.seat('blue').here, blue.seat('red').here]).toEqual([true, true]);
  await blue.act({ type: 'react', reaction: 'hello' });
  await eventually(() => red.news).toContainEqual({ type: 'reaction', seat: 'blue', reaction: 'hello' });
  await servers[1].stop();
  await eventually(() => red.seat('blue').here).toBe(false);
  await servers[1].start();
  await eventually(() => [red.seat('blue').here, blue.seat('red').here]).toEqual([true, true]);
  blue.connection.close();
  await eventually(() => red.seat('blue').here).toBe(false);
});

test('what a seat of a hidden game has seen at one process is not sent again by the other', async () => {
  const game = await invite(sites()[0], blockRecord({ mode: 'capture' }, 'a1 b1', { view: 'memory' }));
  const red = await sitAt(sites()[0], game, 'red');
  const movesAtOther = async () => (await visit(sites()[1], game, { key: red.key })).updates.filter(({ move }) => move);
  expect(await movesAtOther()).toHaveLength(2);
  await red.connection.send({ type: 'shown', moveCount: 2 });
  await eventually(movesAtOther).toHaveLength(0);
});

test('a process that starts removes the games that have been idle for 30 days, for every process', async () => {
  const game = await invite(sites()[0], ludoRecord());
  const red = await sitAt(sites()[0], game, 'red');
  const client = new pg.Client(postgres.url);
  await client.connect();
  onTestFinished(() => client.end());
  await client.query('UPDATE games SET active_at = active_at - $2 WHERE id = $1', [game, 31 * 864e5]);
  expect(await servers[1].stop('SIGTERM')).toBe(0);
  await servers[1].start();
  await eventually(() => red.connection.channel.refusal?.why).toBe('noGame');
  expect((await client.query('SELECT FROM entries WHERE game = $1', [game])).rowCount).toBe(0);
});

test('behind the documented nginx, under a sub-path and round-robin, play outlives a process', async () => {
  const { site, stop } = await startNginx(servers.map(({ port }) => port));
  onTestFinished(stop);
  expect(await (await fetch(`${site}online`)).text()).toContain('<title>');
  const fromPage = openSocket(site, false);
  onTestFinished(() => fromPage.close());
  fromPage.io.opts.extraHeaders = { Origin: new URL(site).origin };
  expect(await fromPage.disconnect().connect().timeout(10_000).emitWithAck('ping', null)).toEqual({ ok: true });
  await playThroughFaults([site], async (allMoveOn) => {
    await servers[0].stop();
    await allMoveOn();
    await servers[0].start();
  });
});

test('games that schema 1 stored play on, from a backup of PostgreSQL made as the manual says', async () => {
  const [original, restored] = ['original', 'restored'].map((name) => postgres.addDatabase(name));
  postgres.run('psql', '--set=ON_ERROR_STOP=1', `--command=${dumpOf('postgres')}`, original);
  postgres.run('pg_dump', '--format=custom', '--file=backup.dump', original);
  postgres.run('pg_restore', '--clean', '--if-exists', '--dbname', restored, 'backup.dump');
  await expectStoredGames((await serveForTest({ database: restored })).site);
});

test('a backup of SQLite, made as the manual says while it serves, holds the latest move', async () => {
  const [original, restored] = [makeFolder(), makeFolder()];
  onTestFinished(() => [original, restored].forEach((folder) => void rmSync(folder, { recursive: true })));
  const { site } = await serveForTest({ data: original });
  const game = await invite(site, blockRecord({ mode: 'capture' }));
  const [red] = [await sitAt(site, game, 'red'), await sitAt(site, game, 'black')];
  await red.play('b2');
  const backup = `.backup ${join(restored, 'games.sqlite')}`;
  execFileSync(join(provide('sqlite3'), 'sqlite3'), ['games.sqlite', backup], { cwd: original });
  const { connection } = await visit((await serveForTest({ data: restored })).site, game, { key: red.key });
  expect([connection.seats, connection.latest.record.moves]).toEqual([['red'], ['b2']]);
});
