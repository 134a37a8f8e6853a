import { execSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, existsSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { env, INSTALL_MS } from './outside.ts';

const clone = mkdtempSync(join(tmpdir(), 'foldalatti-clone-'));
const typedIn = join(clone, 'docs');

beforeAll(() => {
  const files = execSync('git ls-files -z --cached --others --exclude-standard', { encoding: 'utf8' }).split('\0');
  for (const file of files.filter((one) => existsSync(one))) {
    cpSync(file, join(clone, file));
  }
});
afterAll(() => rmSync(clone, { recursive: true }));

/** Runs npm in a process group of its own, as a terminal does, until the server prints its address. */
async function npm(words, variables = {}) {
  const child = spawn('npm', ['-s', ...words], { cwd: typedIn, env: { ...env, ...variables }, detached: true });
  // The pipes close only when the server, which shares them with npm, has ended.
  const run = { child, errors: '', hasEnded: false };
  const ended = once(child, 'close').then(() => {
    run.hasEnded = true;
    return [run.errors];
  });
  onTestFinished(() => void (run.hasEnded || process.kill(-child.pid, 'SIGKILL')));
  child.stderr.on('data', (text) => {
    run.errors += text;
  });
  const [line] = await Promise.race([once(createInterface(child.stdout), 'line'), ended]);
  expect(line).toMatch(/^Földalatti is at http:\/\/localhost:\d+\/ \(Ctrl\+C stops it\)$/);
  return Object.assign(run, { site: line.match(/http:\S+/)[0] });
}

async function expectCleanStop(run, signal) {
  await expect.poll(() => run.hasEnded, { timeout: 20_000 }).toBe(true);
  expect(run.errors).toContain(`Stopping on ${signal}.`);
}

test('npm start installs, builds and serves a fresh clone, and SIGTERM stops it', { timeout: INSTALL_MS }, async () => {
  const run = await npm(['start', '--', '--port', '0', '--data', 'relative/start']);
  expect(await (await fetch(run.site)).text()).toContain('<script');
  expect((await fetch(`${run.site}health`)).status).toBe(200);
  expect(existsSync(join(typedIn, 'relative/start/games.sqlite'))).toBe(true);
  run.child.kill('SIGTERM');
  await expectCleanStop(run, 'SIGTERM');
});

test('npm run home lets other devices in with no flag, and SIGTERM stops it', async () => {
  const run = await npm(['run', 'home'], { FOLDALATTI_PORT: '0', FOLDALATTI_DATA: 'relative/home' });
  // A server on `localhost` would not answer at this other address of the loopback.
  expect((await fetch(`${run.site.replace('localhost', '127.0.0.2')}health`)).status).toBe(200);
  expect(existsSync(join(typedIn, 'relative/home/games.sqlite'))).toBe(true);
  run.child.kill('SIGTERM');
  await expectCleanStop(run, 'SIGTERM');
});

test('Ctrl+C stops it cleanly under bash, where npm passes the signal on a second time', async () => {
  const run = await npm(['start', '--script-shell=bash', '--', '--port', '0', '--data', 'relative/start']);
  process.kill(-run.child.pid, 'SIGINT');
  await expectCleanStop(run, 'SIGINT');
  expect(run.child.exitCode).toBe(0);
});

test('without libsql, the package is built and nothing is installed again, and the page is served with no online play', async () => {
  const libsql = join(clone, 'node_modules/libsql');
  rmSync(libsql, { recursive: true });
  execSync('npm run -s prepare', { cwd: clone, env });
  expect([existsSync(join(clone, 'lib/server/store/sqlite.js')), existsSync(libsql)]).toEqual([true, false]);
  const run = await npm(['start', '--', '--port', '0', '--data', 'relative/start']);
  expect([(await fetch(run.site)).status, (await (await fetch(`${run.site}online.json`)).json()).online]).toEqual([
    200,
    false,
  ]);
  await expect.poll(() => run.errors).toMatch(/only the page is served: .*libsql.*--database/);
});
