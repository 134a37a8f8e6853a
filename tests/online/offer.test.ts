import { once } from 'node:events';
import { readFileSync, rmSync } from 'node:fs';
import { request } from 'node:http';
import { text } from 'node:stream/consumers';
import { expect, onTestFinished, test } from 'vitest';
import { OFFER_PATH, reachOf } from '../../src/online/offer.ts';
import { serveGames } from '../../src/server/games/routes.ts';
import { createHttpServer } from '../../src/server/http.ts';
import { makeFolder, serveHere } from './servers.ts';

const NETWORK = ['http://192.168.1.20:4173/'];

test.each([
  ['local', 'localhost games.localhost 127.0.0.1 0.0.0.0 [::1]'],
  ['network', '192.168.1.20 10.0.0.7 172.31.0.1 [fd12:3456::1] laptop laptop.local pi.home.arpa'],
  ['public', 'games.example localhost.example 172.32.0.1 203.0.113.5 10.example [2001:db8::1]'],
])('these names’ reach is %s: %s', (reach, names) => {
  expect(names.split(' ').filter((name) => reachOf(name) !== reach)).toEqual([]);
});

async function serveOffer(trustProxy) {
  const folder = makeFolder();
  const app = createHttpServer({ site: folder });
  serveGames(app, { location: { folder }, log() {}, trustProxy, network: () => NETWORK });
  onTestFinished(() => app.close().then(() => rmSync(folder, { recursive: true })));
  return async (host, remoteAddress, more = {}) =>
    (await app.inject({ url: `/${OFFER_PATH}`, headers: { host, ...more }, remoteAddress })).json().network;
}

test('the server tells its addresses on the network only to a page on its own computer', async () => {
  const told = await serveOffer(false);
  expect(await told('localhost:4173', '127.0.0.1')).toEqual(NETWORK);
  expect(await told('[::1]:4173', '::1')).toEqual(NETWORK);
  expect(await told('games.example', '127.0.0.1')).toEqual([]);
  expect(await told('localhost:4173', '203.0.113.5')).toEqual([]);
  expect(await told('localhost:4173', '203.0.113.5', { 'x-forwarded-for': '127.0.0.1' })).toEqual([]);
});

test('behind a proxy, it believes only what the proxy itself has added', async () => {
  const told = await serveOffer(true);
  const via = (address, host = 'localhost') =>
    told('localhost', '127.0.0.1', { 'x-forwarded-for': address, 'x-forwarded-host': host });
  expect(await via('203.0.113.5, 127.0.0.1')).toEqual(NETWORK);
  expect(await via('127.0.0.1, 203.0.113.5')).toEqual([]);
  expect(await via('127.0.0.1', 'localhost, games.example')).toEqual([]);
});

test('a request that offers an upgrade to something else is answered as a plain one', async () => {
  const folder = makeFolder();
  const server = await serveHere({ folder });
  onTestFinished(() => server.close().then(() => rmSync(folder, { recursive: true })));
  const headers = {
    Connection: 'Upgrade, HTTP2-Settings',
    Upgrade: 'h2c',
    'HTTP2-Settings': 'AAMAAABkAARAAAAAAAIAAAAA',
  };
  async function ask(path) {
    const [response] = await once(request(server.site + path, { headers }).end(), 'response');
    return [response.statusCode, await text(response)];
  }
  expect(await ask('health')).toEqual([200, '{"ok":true,"database":"up"}']);
  expect(await ask('package-lock.json')).toEqual([200, readFileSync('package-lock.json', 'utf8')]);
  expect(await ask('nothing')).toEqual([404, '404 Not Found\n']);
});
