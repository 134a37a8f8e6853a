import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { createGame } from '../../src/online/socket.ts';
import { makeToken } from '../../src/online/tokens.ts';
import { blockRecord } from '../rules/foldalatti/games.ts';
import { sampled } from '../sample.ts';
import { eventually, invite, ludoRecord, sitAt } from './devices.ts';
import { testFaults } from './faults.ts';
import { makeFolder, serveApart } from './servers.ts';
import { serveForTest } from './sharedServer.ts';

const folder = makeFolder();
const data = join(folder, 'data');
let server = null;

beforeAll(async () => {
  server = await serveApart({ data });
}, 60_000);

afterAll(async () => {
  await server.stop();
  rmSync(folder, { recursive: true });
});

const health = async ({ site }) => (await fetch(`${site}health`)).status;

testFaults(() => [server], sampled(1, 4));

test('a computer that was thinking when the server was killed moves after the restart', async () => {
  const game = await invite(server.site, blockRecord({ mode: 'capture' }, '', { seats: { black: { level: 1 } } }));
  await server.stop();
  await server.start();
  const red = await sitAt(server.site, game, 'red');
  await red.play('b2');
  // Its process has only just been started, so it cannot have answered.
  await server.stop();
  expect(red.connection.latest.moveCount).toBe(1);
  await server.start();
  await eventually(() => red.connection.latest.move).toMatchObject({ seat: 'black', by: 'computer' });
});

test('SIGTERM stops it cleanly, and neither its files nor its log hold a key', async () => {
  const game = await invite(server.site, ludoRecord());
  const red = await sitAt(server.site, game, 'red');
  const ticket = makeToken();
  await red.act({ type: 'offer', seat: 'red', ticket });
  expect(await server.stop('SIGTERM')).toBe(0);
  const stored = readdirSync(data).map((name) => readFileSync(join(data, name), 'latin1'));
  expect(stored.join()).toContain(game);
  for (const secret of [red.key, ticket]) {
    expect(stored.join() + server.log.join()).not.toContain(secret);
  }
  expect(server.log.join()).not.toContain(game);
  expect(server.log.at(-1)).toContain('SIGTERM');
});

test.runIf(process.platform === 'linux')(
  'while the disk is full nothing is acknowledged, both players are told, and then play goes on',
  async () => {
    const full = await serveForTest({ data: join(folder, 'full') }, ['sh', '-c', 'trap "" XFSZ; exec "$@"', 'sh']);
    const limitFiles = (size) => execFileSync('prlimit', [`--pid=${full.process.pid}`, `--fsize=${size}:`]);
    const game = await invite(full.site, ludoRecord());
    const [red, blue] = [await sitAt(full.site, game, 'red'), await sitAt(full.site, game, 'blue')];
    limitFiles(1);
    let answer = null;
    void red.play('roll').then((given) => {
      answer = given;
    });
    await eventually(() => [red.connection.channel.is, blue.connection.roster.storageDown]).toEqual(['storage', true]);
    expect([answer, blue.connection.latest.moveCount, await health(full)]).toEqual([null, 0, 503]);
    limitFiles('unlimited');
    await eventually(() => [answer, blue.connection.latest.moveCount]).toEqual([{ ok: true }, 1]);
    expect([red.connection.channel.is, blue.connection.roster.storageDown]).toEqual(['open', false]);
    expect(await health(full)).toBe(200);
    expect(full.log.filter((line) => line.includes('database'))).toHaveLength(2);
  },
);

test('with a database that cannot be opened it says so, serves the page, and opens it once it can', async () => {
  const blocked = join(folder, 'blocked');
  writeFileSync(blocked, 'a file where the folder should be');
  const waiting = await serveForTest({ data: blocked });
  const create = () => createGame(waiting.site, { record: ludoRecord(), key: makeToken(), seats: [] });
  expect([(await fetch(waiting.site)).status, await health(waiting)]).toEqual([200, 503]);
  expect(await create()).toEqual({ ok: false, why: 'storage' });
  expect(waiting.log.join()).toMatch(/The database cannot be used.*--data must name a folder/);
  rmSync(blocked);
  expect(await create()).toMatchObject({ ok: true });
});
