import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, rmSync } from 'node:fs';
import { createServer } from 'node:net';
import { networkInterfaces } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { afterAll, describe, expect, onTestFinished, test } from 'vitest';
import { eventually, invite, ludoRecord, sitAt } from '../online/devices.ts';
import { freePort, makeFolder } from '../online/servers.ts';

const HAS_IPV6 = Object.values(networkInterfaces()).some((entries) => entries.some(({ address }) => address === '::1'));
const folder = makeFolder();
afterAll(() => rmSync(folder, { recursive: true }));

/** Gives the server once it has printed its address, or has ended. */
async function serve(variables) {
  const env = { ...process.env, FOLDALATTI_DATA: folder, ...variables };
  const child = spawn(process.execPath, ['--import', 'tsx', 'tests/online/serveMain.ts', '{}'], { env });
  const server = { child, errors: '', ended: once(child, 'close') };
  onTestFinished(async () => void (child.kill() && (await server.ended)));
  child.stderr.on('data', (text) => {
    server.errors += text;
  });
  [server.line] = await Promise.race([once(createInterface(child.stdout), 'line'), server.ended]);
  return server;
}

async function hold(port, host) {
  const other = createServer().listen(port, host);
  onTestFinished(() => void other.close());
  await once(other, 'listening');
}

test('the server takes its port and its folder from the environment', async () => {
  const port = await freePort();
  const { line } = await serve({ FOLDALATTI_PORT: port });
  expect(line).toBe(`Földalatti is at http://localhost:${port}/ (Ctrl+C stops it)`);
  expect((await fetch(`http://127.0.0.1:${port}/health`)).status).toBe(200);
  expect(existsSync(join(folder, 'games.sqlite'))).toBe(true);
});

test('a misspelt variable is warned about', async () => {
  const server = await serve({ FOLDALATTI_PORT: 0, FOLDALATTI_PROT: 1 });
  await eventually(() => server.errors.match(/Warning: \w+/g)).toEqual(['Warning: FOLDALATTI_PROT']);
});

test('a taken port is refused by the name of its variable', async () => {
  const port = await freePort();
  await hold(port, '127.0.0.1');
  const { errors } = await serve({ FOLDALATTI_PORT: port });
  expect(errors).toContain(`Port ${port} is already in use. Choose another with FOLDALATTI_PORT`);
});

test('metrics are served on a port of their own, count what happens, and hold no name or id', async () => {
  const server = await serve({ FOLDALATTI_PORT: 0, FOLDALATTI_METRICS_PORT: 0, FOLDALATTI_LIMIT: 'reactions=0' });
  const site = server.line.match(/http:\S+/)[0];
  const game = await invite(site, ludoRecord());
  const [red] = [await sitAt(site, game, 'red', 'Annamária'), await sitAt(site, game, 'blue')];
  await red.play('roll');
  await red.act({ type: 'react', reaction: 'wow' });
  await eventually(() => server.errors).toContain('Metrics are at');
  const scrape = async () => (await fetch(server.errors.match(/Metrics are at (\S+)/)[1])).text();
  const figures = ['games 1', 'games_created_total 1', 'connections 2', 'moves_total 1', 'commit_seconds_count 4'];
  const refusals = ['refusals_total{limit="reactions"} 1', 'refusals_total{limit="watchers"} 0'];
  const lines = [...figures, ...refusals].map((line) => `foldalatti_${line}`);
  await eventually(async () => (await scrape()).split('\n')).toEqual(expect.arrayContaining(lines));
  const text = await scrape();
  expect(text).toContain('nodejs_eventloop_lag_p99_seconds');
  expect([game.slice(0, 6), 'Annamária', '127.0.0.1'].filter((secret) => text.includes(secret))).toEqual([]);
  expect((await fetch(`${site}metrics`)).status).toBe(404);
  server.child.kill();
  expect([await server.ended, server.errors.includes('Gave up')]).toEqual([[0, null], false]);
});

test('a taken port for the metrics is refused by name', async () => {
  const port = await freePort();
  await hold(port, '127.0.0.1');
  const { errors } = await serve({ FOLDALATTI_PORT: 0, FOLDALATTI_METRICS_PORT: port });
  expect(errors).toContain(`Port ${port} is already in use. Choose another with FOLDALATTI_METRICS_PORT`);
});

// Without IPv6 there is no second `localhost`, and the tests above show that the server starts.
describe.runIf(HAS_IPV6).each(['localhost', '0.0.0.0'])('with the host %s', (host) => {
  test('::1 leads to the same games, and an open socket there does not hold up the stop', async () => {
    const server = await serve({ FOLDALATTI_PORT: 0, FOLDALATTI_HOST: host });
    const { line, child, ended } = server;
    const [four, six] = ['127.0.0.1', '[::1]'].map((name) => line.match(/http:\S+/)[0].replace('localhost', name));
    expect((await fetch(`${six}health`)).status).toBe(200);
    await sitAt(six, await invite(four, ludoRecord()), 'red');
    child.kill();
    expect(await ended).toEqual([0, null]);
    expect(server.errors).not.toContain('Gave up');
  });

  test('a port that another program holds on ::1 is taken', async () => {
    const port = await freePort();
    await hold(port, '::1');
    const { errors } = await serve({ FOLDALATTI_PORT: port, FOLDALATTI_HOST: host });
    expect(errors).toContain(`Port ${port} is already in use`);
  });
});
