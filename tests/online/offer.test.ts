import { rmSync } from 'node:fs';
import { expect, onTestFinished, test } from 'vitest';
import { OFFER_PATH, reachOf } from '../../src/online/offer.ts';
import { serveGames } from '../../src/server/games/routes.ts';
import { createHttpServer } from '../../src/server/http.ts';
import { makeFolder } from './servers.ts';

test.each([
  ['local', 'localhost games.localhost 127.0.0.1 0.0.0.0 [::1]'],
  ['network', '192.168.1.20 10.0.0.7 172.31.0.1 [fd12:3456::1] laptop laptop.local pi.home.arpa'],
  ['public', 'games.example localhost.example 172.32.0.1 203.0.113.5 10.example [2001:db8::1]'],
])('these names’ reach is %s: %s', (reach, names) => {
  expect(names.split(' ').filter((name) => reachOf(name) !== reach)).toEqual([]);
});

test('the server tells its addresses on the network only to a page on its own computer', async () => {
  const folder = makeFolder();
  const app = createHttpServer({ site: folder });
  const network = ['http://192.168.1.20:4173/'];
  serveGames(app, { location: { folder }, log() {}, network: () => network });
  onTestFinished(() => app.close().then(() => rmSync(folder, { recursive: true })));
  const told = async (host, remoteAddress) =>
    (await app.inject({ url: `/${OFFER_PATH}`, headers: { host }, remoteAddress })).json().network;
  expect(await told('localhost:4173', '127.0.0.1')).toEqual(network);
  expect(await told('games.example', '127.0.0.1')).toEqual([]);
  expect(await told('localhost:4173', '203.0.113.5')).toEqual([]);
});
