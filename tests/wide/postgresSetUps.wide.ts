// PostgreSQL as hosts really have it: with a certificate of its own, in another encoding, or locked by somebody.
import { execFileSync } from 'node:child_process';
import { chmodSync, chownSync, statSync } from 'node:fs';
import { join } from 'node:path';
import pg from 'pg';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { createGame } from '../../src/online/socket.ts';
import { makeToken } from '../../src/online/tokens.ts';
import { Peers } from '../../src/server/games/peers.ts';
import { openPostgres } from '../../src/server/store/postgres.ts';
import { eventually, invite, ludoRecord, sitAt, visit } from '../online/devices.ts';
import { serveForTest } from '../online/sharedServer.ts';
import { dumpOf, expectStoredGames } from '../online/storedGames.ts';
import { startPostgres } from './postgres.ts';
import { provide } from './programs.ts';

let postgres = null;

beforeAll(async () => {
  postgres = await startPostgres();
});
afterAll(() => postgres?.remove());

const ask = async ({ site }, path) => (await fetch(site + path)).json();
const create = ({ site }) => createGame(site, { record: ludoRecord(), key: makeToken(), seats: [] });

async function connect(url) {
  const client = new pg.Client(url);
  await client.connect();
  onTestFinished(() => client.end());
  return client;
}

test('with a private certificate, a URL that psql accepts is refused with the remedy, and the remedy works', async () => {
  const url = postgres.addDatabase('private');
  const [key, certificate] = ['key', 'crt'].map((ending) => join(postgres.data, `server.${ending}`));
  const request = 'req -x509 -newkey rsa:2048 -nodes -days 2 -subj /CN=localhost -addext subjectAltName=DNS:localhost';
  execFileSync(join(provide('openssl'), 'openssl'), [...request.split(' '), '-keyout', key, '-out', certificate], {
    stdio: 'ignore',
  });
  const { uid, gid } = statSync(postgres.data);
  chownSync(key, uid, gid);
  chmodSync(key, 0o600);
  postgres.run('psql', '--command=ALTER SYSTEM SET ssl = on', url);
  postgres.stop('fast');
  postgres.start();

  const plain = `${url.replace('127.0.0.1', 'localhost')}?sslmode=require`;
  const mended = `${plain}&sslrootcert=${certificate}`;
  for (const accepted of [plain, mended]) {
    postgres.run('psql', '--command=SELECT', accepted);
  }
  const refused = await serveForTest({ database: plain });
  expect((await create(refused)).why).toBe('storage');
  await eventually(() => refused.log.join()).toMatch(/self.signed certificate.*add sslrootcert=/);
  expect((await create(await serveForTest({ database: mended }))).ok).toBe(true);
});

test('a long lock leaves no statements waiting in the database, and play goes on after it', async () => {
  const url = postgres.addDatabase('locked');
  const server = await serveForTest({ database: url });
  await invite(server.site, ludoRecord());
  const [locker, watcher] = [await connect(url), await connect(url)];
  await locker.query('BEGIN; LOCK TABLE entries');
  const waiting = async () =>
    (await watcher.query("SELECT FROM pg_stat_activity WHERE wait_event_type = 'Lock'")).rowCount;
  expect([(await create(server)).why, (await ask(server, 'health')).ok, await waiting()]).toEqual([
    'storage',
    false,
    0,
  ]);
  await locker.query('COMMIT');
  expect((await create(server)).ok).toBe(true);
});

test('of here, away and here again in one transaction, all three arrive', async () => {
  const [sent, heard] = [[], []];
  const sender = new Peers(
    (message) => sent.push(message),
    () => {},
  );
  const receiver = new Peers(
    () => {},
    (_from, { seats }) => heard.push(seats),
  );
  let isListening = false;
  const listener = {
    message: (text) => receiver.receive(text),
    listening: () => {
      isListening = true;
    },
  };
  const database = await openPostgres(postgres.addDatabase('notices'), listener, () => {});
  onTestFinished(() => database.close());
  await eventually(() => isListening).toBe(true);
  sender.start();
  onTestFinished(() => sender.stop());
  for (const seats of [['red'], [], ['red']]) {
    sender.tell({ type: 'attendance', game: 'one', seats, programs: [], watchers: 0 });
  }
  await database.publish(sent);
  await eventually(() => heard).toEqual([['red'], [], ['red']]);
});

test('an empty database that is not UTF-8 is refused by name, and left empty', async () => {
  const url = postgres.addDatabase('emptylatin', 'LATIN1');
  const server = await serveForTest({ database: url });
  expect([(await create(server)).why, (await ask(server, 'online.json')).online]).toEqual(['storage', false]);
  await eventually(() => server.log.join()).toMatch(/encoding is LATIN1.*createdb --encoding=UTF8/);
  expect((await (await connect(url)).query("SELECT FROM pg_tables WHERE schemaname = 'public'")).rowCount).toBe(0);
});

test('one that holds games is warned about, plays on, and keeps any name', async () => {
  const url = postgres.addDatabase('latin', 'LATIN1');
  await (await connect(url)).query(dumpOf('postgres'));
  const server = await serveForTest({ database: url });
  await expectStoredGames(server.site);
  expect(server.log.join()).toMatch(/Warning.*LATIN1/);
  const game = await invite(server.site, ludoRecord());
  await sitAt(server.site, game, 'red', 'Győző 🎲');
  expect((await visit((await serveForTest({ database: url })).site, game)).seat('red').name).toBe('Győző 🎲');
});
