import { resolve } from 'node:path';
import { expect, test } from 'vitest';
import { readSettings } from '../../src/cli/serveOptions.ts';
import { usualFolder } from '../../src/server/store/location.ts';

const DATABASE = 'postgres://games:secret@127.0.0.1/games';
const ALL = {
  FOLDALATTI_PORT: '8080',
  FOLDALATTI_HOST: '0.0.0.0',
  FOLDALATTI_DATABASE: DATABASE,
  FOLDALATTI_TRUST_PROXY: 'TRUE',
  FOLDALATTI_LIMIT: 'watchers=5, newGames=6 requests=7',
  FOLDALATTI_METRICS_PORT: '9090 ',
};
const PLATFORM = { PORT: '3000', DATABASE_URL: DATABASE };
const IMAGE = { ...PLATFORM, FOLDALATTI_IMAGE: 'true' };

test('every option can come from the environment', () => {
  expect(readSettings({}, ALL)).toMatchObject({
    port: 8080,
    host: '0.0.0.0',
    location: { url: DATABASE },
    trustProxy: true,
    limits: { watchers: 5, newGames: 6, requests: 7 },
    metricsPort: 9090,
  });
});

test('a flag wins: a folder over a database, and a limit over that of its name alone', () => {
  const flags = { port: '0', host: '::1', data: 'here', 'trust-proxy': false, 'metrics-port': '0' };
  expect(readSettings({ ...flags, limit: ['watchers=1', 'reactions=2'] }, ALL)).toEqual({
    port: 0,
    host: '::1',
    chosenBy: { port: '--port', host: '--host', metricsPort: '--metrics-port' },
    location: { folder: resolve('here') },
    trustProxy: false,
    limits: { watchers: 1, reactions: 2, newGames: 6, requests: 7 },
    metricsPort: 0,
  });
  expect(readSettings({ database: DATABASE }, { FOLDALATTI_DATA: 'here' }).location).toEqual({ url: DATABASE });
  expect(readSettings({ port: '1' }, { FOLDALATTI_PORT: 'bad' }).port).toBe(1);
});

test('an empty variable is not set', () => {
  const empty = Object.fromEntries([...Object.keys(ALL), 'FOLDALATTI_DATA'].map((name) => [name, '']));
  expect(readSettings({}, empty)).toEqual(readSettings({}, {}));
});

test('only the image reads PORT and DATABASE_URL, and reads them last', () => {
  expect(readSettings({}, PLATFORM)).toMatchObject({ port: undefined, location: { folder: usualFolder() } });
  expect(readSettings({}, IMAGE)).toMatchObject({ port: 3000, location: { url: DATABASE } });
  expect(readSettings({}, { ...IMAGE, FOLDALATTI_PORT: '1', FOLDALATTI_DATA: 'here' })).toMatchObject({
    port: 1,
    location: { folder: resolve('here') },
  });
});

test.each([
  [{ FOLDALATTI_PORT: '65536' }, 'FOLDALATTI_PORT must be a whole number'],
  [{ FOLDALATTI_METRICS_PORT: '-1' }, 'FOLDALATTI_METRICS_PORT must be a whole number'],
  [{ FOLDALATTI_METRICS_PORT: '4173' }, 'FOLDALATTI_METRICS_PORT must not be the port of the page'],
  [{ FOLDALATTI_TRUST_PROXY: 'maybe' }, 'FOLDALATTI_TRUST_PROXY must be true or false'],
  [{ FOLDALATTI_LIMIT: 'messages=3,000' }, 'not "messages=3,000". N is in digits alone'],
  [{ FOLDALATTI_LIMIT: 'watchers=5,cats=9' }, 'FOLDALATTI_LIMIT must be NAME=N, not "cats=9"'],
  [{ FOLDALATTI_DATABASE: 'mysql://games:secret@db' }, 'FOLDALATTI_DATABASE must start with postgres://'],
  [{ FOLDALATTI_DATA: DATABASE }, 'FOLDALATTI_DATA must be a folder'],
  [{ FOLDALATTI_DATA: 'here', FOLDALATTI_DATABASE: DATABASE }, 'Give FOLDALATTI_DATA or FOLDALATTI_DATABASE, not both'],
  [{ ...IMAGE, PORT: 'web' }, /^PORT must be a whole number/],
  [{ ...IMAGE, DATABASE_URL: 'mysql://games:secret@db' }, 'DATABASE_URL must start with postgres://'],
])('%j is refused by name, and with no password', (env, message) => {
  expect(() => readSettings({}, env)).toThrow(message);
  expect(() => readSettings({}, env)).not.toThrow('secret');
});
