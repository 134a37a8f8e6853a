import { spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { io } from 'socket.io-client';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { PROTOCOL, SOCKET_PATH } from '../../src/online/protocol.ts';
import { runIn } from '../online/command.ts';
import { eventually } from '../online/devices.ts';
import { freePort, ROOT } from '../online/servers.ts';
import { blockRecord } from '../rules/foldalatti/games.ts';
import { readCompose, startCaddy } from './compose.ts';
import { buildImage } from './image.ts';
import { startPostgres } from './postgres.ts';
import { provide } from './programs.ts';

const DOMAIN = 'DOMAIN=games.example.org\n';
const WITH_POSTGRES = `${DOMAIN}COMPOSE_PROFILES=postgres\n`;

test('actionlint finds nothing in the workflows, and the scripts that they run exist', () => {
  const files = readdirSync('.github/workflows').map((file) => `.github/workflows/${file}`);
  const linted = spawnSync(join(provide('actionlint'), 'actionlint'), files, { encoding: 'utf8' });
  expect(linted).toMatchObject({ stdout: '', status: 0 });
  const named = files.flatMap((file) => readFileSync(file, 'utf8').match(/(?<=run: npm (run )?)(?!run )\S+/g));
  expect(Object.keys(JSON.parse(readFileSync('package.json', 'utf8')).scripts)).toEqual(expect.arrayContaining(named));
});

describe('compose.yaml', () => {
  test('a domain is all that it needs, and only Caddy publishes ports', () => {
    const { services } = readCompose(DOMAIN);
    expect(Object.keys(services)).toEqual(['app', 'caddy']);
    expect(services.caddy.environment.DOMAIN).toBe('games.example.org');
    expect([services.app.ports, services.app.environment.FOLDALATTI_DATABASE]).toEqual([undefined, '']);
  });

  test.each([
    ['no domain', '', [], 'write DOMAIN=games.example.org, with your own domain'],
    ['a profile that the app would not know of', DOMAIN, ['--profile=postgres'], 'COMPOSE_PROFILES=postgres-in-.env'],
  ])('it says what to do about %s', (_, dotEnv, flags, message) => {
    expect(readCompose(dotEnv, ...flags).error).toContain(message);
  });

  test("the profile's PostgreSQL is UTF-8 and has no network, and the app's URL leads to its socket", () => {
    const { app, postgres } = readCompose(WITH_POSTGRES).services;
    expect(postgres).toMatchObject({ network_mode: 'none', environment: { POSTGRES_INITDB_ARGS: '--encoding=UTF8' } });
    const folder = new URL(app.environment.FOLDALATTI_DATABASE).searchParams.get('host');
    const { source } = app.volumes.find(({ target }) => target === folder);
    expect(postgres.volumes).toContainEqual(expect.objectContaining({ source, target: '/var/run/postgresql' }));
  });
});

describe('the image', () => {
  let image = null;
  let postgres = null;
  beforeAll(async () => {
    image = buildImage();
    postgres = await startPostgres();
  });
  afterAll(() => {
    postgres?.remove();
    image?.remove();
  });

  /** A person moves, and a computer replies. Gives the invitation. */
  async function playAt(site) {
    const invite = runIn(ROOT, 'invite', site, '-');
    invite.input.end(JSON.stringify(blockRecord({ mode: 'capture' }, '', { seats: { black: { level: 1 } } })));
    expect(await invite.code).toBe(0);
    const [{ link }] = invite.lines;
    const red = runIn(ROOT, 'join', link, '--name', 'Győző');
    await eventually(() => red.lines.at(-1)?.legal).toContain('b2');
    red.input.write('b2\n');
    await eventually(() => red.lines.at(-1).moveCount).toBe(2);
    return link;
  }

  test('it serves on PORT as no root, stops on SIGTERM, and a new container finds the game in the volume', async () => {
    const [path] = Object.keys(image.config.Volumes);
    const [PORT, volumes] = [await freePort(), { [path]: image.addVolume(path) }];
    const container = image.create({ PORT }, volumes);
    expect(container.isHealthy()).toBe(false);
    const server = await container.start();
    expect(server.site).toBe(`http://localhost:${PORT}/`);
    expect(readFileSync(`/proc/${server.pid}/status`, 'utf8')).toMatch(/^Uid:\t1000\t1000/m);
    expect(container.isHealthy()).toBe(true);
    expect(await (await fetch(`${server.site}licences.txt`)).text()).toContain('three');
    const packages = ['fastify', 'react', 'typescript', 'vite'].map((name) => `node_modules/${name}`);
    expect(container.exec('ls', '--directory', ...packages).stdout).toBe('node_modules/fastify\n');
    const link = await playAt(server.site);
    expect([await server.stop(), server.log.join()]).toEqual([0, expect.stringContaining('Stopping on SIGTERM')]);

    await image.create({ PORT }, volumes).start();
    const watcher = runIn(ROOT, 'join', link, '--watch');
    await eventually(() => watcher.lines.at(-1)).toMatchObject({ moveCount: 2, players: { red: { name: 'Győző' } } });
  });

  test('it keeps its games at DATABASE_URL, and is unhealthy without that database', async () => {
    const container = image.create({ FOLDALATTI_PORT: await freePort(), DATABASE_URL: postgres.url }, {});
    await playAt((await container.start()).site);
    expect(container.isHealthy()).toBe(true);
    postgres.stop();
    onTestFinished(postgres.start);
    await eventually(container.isHealthy).toBe(false);
  });

  test("it plays behind Caddy with compose.yaml's variables, on PostgreSQL's socket", async () => {
    const { app, caddy } = readCompose(WITH_POSTGRES).services;
    expect(Object.keys(image.config.ExposedPorts)).toEqual([`${caddy.environment.APP.replace('app:', '')}/tcp`]);
    postgres.run(
      'psql',
      postgres.url,
      '-c',
      'CREATE USER foldalatti',
      '-c',
      'CREATE DATABASE foldalatti OWNER foldalatti',
    );
    const PORT = await freePort();
    const variables = { ...app.environment, PORT, PGPORT: new URL(postgres.url).port };
    const server = await image.create(variables, { '/run/postgresql': postgres.socketFolder }).start();
    const site = await startCaddy(PORT);
    expect((await fetch(site)).headers.get('strict-transport-security')).toBe('max-age=31536000');
    await playAt(site);
    expect(server.log.join()).toContain('kept in postgres:///foldalatti');
  });

  test("behind Caddy, a page's socket gets in, and counts under the address that Caddy saw", async () => {
    const { app } = readCompose(`${DOMAIN}FOLDALATTI_LIMIT=connections=1\n`).services;
    const PORT = await freePort();
    const server = await image.create({ ...app.environment, PORT }, { '/data': image.addVolume('/data') }).start();
    const { origin } = new URL(await startCaddy(PORT));
    const connect = (claimed) => {
      const extraHeaders = { Origin: origin, 'X-Forwarded-For': claimed };
      const options = { path: `/${SOCKET_PATH}`, transports: ['websocket'], auth: { protocol: PROTOCOL } };
      const socket = io(origin, { ...options, extraHeaders, localAddress: '127.0.0.2', forceNew: true });
      onTestFinished(() => void socket.close());
      return socket;
    };
    await once(connect('192.0.2.1'), 'connect');
    connect('192.0.2.2');
    await eventually(() => server.log.join()).toMatch(/127\.0\.0\.2 is past the limit connections/);
  });
});
