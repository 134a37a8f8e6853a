import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { request } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { brotliDecompressSync, gunzipSync } from 'node:zlib';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { compressFolder } from '../../scripts/compress.ts';
import { createHttpServer } from '../../src/server/http.ts';

const PAGE = '<!doctype html><title>A table</title>';
const SCRIPT = 'console.log("peg");\n'.repeat(500);
const folder = mkdtempSync(join(tmpdir(), 'foldalatti-http-'));
const site = join(folder, 'site');
const app = createHttpServer({ site });

beforeAll(async () => {
  mkdirSync(join(site, 'assets'), { recursive: true });
  writeFileSync(join(folder, 'outside.txt'), 'not for visitors');
  writeFileSync(join(site, 'index.html'), PAGE);
  writeFileSync(join(site, 'assets/main.js'), SCRIPT);
  writeFileSync(join(site, 'assets/engine.wasm'), SCRIPT);
  writeFileSync(join(site, 'assets/large.png'), randomBytes(8e6));
  await compressFolder(site, join(folder, 'cache'));
  await app.listen({ port: 0, host: '127.0.0.1' });
});
afterAll(async () => {
  await app.close();
  rmSync(folder, { recursive: true });
});

async function open(path, headers = {}, method = 'GET') {
  const sent = request({ host: '127.0.0.1', port: app.addresses()[0].port, path, headers, method, agent: false });
  return (await once(sent.end(), 'response'))[0];
}

async function ask(...question) {
  const response = await open(...question);
  return { status: response.statusCode, headers: response.headers, body: Buffer.concat(await response.toArray()) };
}

test.each([
  ['gzip, deflate, br', 'br', brotliDecompressSync],
  ['gzip, deflate', 'gzip', gunzipSync],
  ['identity', undefined, (bytes) => bytes],
])('a browser that accepts "%s" gets %s', async (accepted, encoding, unpack) => {
  for (const [path, text, type, caching] of [
    ['/', PAGE, 'text/html', 'no-cache'],
    ['/?from=chat', PAGE, 'text/html', 'no-cache'],
    ['/assets/main.js', SCRIPT, 'javascript', 'immutable'],
    ['/assets/engine.wasm', SCRIPT, 'application/wasm', 'immutable'],
  ]) {
    const { headers, body } = await ask(path, { 'accept-encoding': accepted });
    expect([headers['content-encoding'], String(unpack(body))]).toEqual([encoding, text]);
    expect(headers['content-type']).toContain(type);
    expect(headers['cache-control']).toContain(caching);
    expect(headers.vary).toMatch(/accept-encoding/i);
  }
});

test.each([
  ['bytes=0-0', 206, '<'],
  ['bytes=-10', 206, PAGE.slice(-10)],
  ['bytes=2-4', 206, 'doc'],
  ['bytes=2-1', 416, '416 Range Not Satisfiable\n'],
  ['bytes=900-', 416, '416 Range Not Satisfiable\n'],
  ['pegs', 200, PAGE],
])('the range %s gets %i', async (range, status, text) => {
  const answer = await ask('/index.html', { range });
  expect([answer.status, String(answer.body)]).toEqual([status, text]);
});

test('a link whose # was escaped is sent on to the page', async () => {
  expect(await ask('/%23game=q1Z-_w')).toMatchObject({ status: 302, headers: { location: './#game=q1Z-_w' } });
  expect((await ask('/online%23seat=a1.b2')).headers.location).toBe('./online#seat=a1.b2');
});

test('an unchanged file is not sent again', async () => {
  const { headers } = await ask('/');
  expect((await ask('/', { 'if-none-match': headers.etag })).status).toBe(304);
});

test.each([
  '/nothing',
  '/assets/',
  '/assets/gone.js',
  '/../outside.txt',
  '/%2e%2e/outside.txt',
  '/%',
  '/%00',
  `/${'a'.repeat(5000)}`,
])('a bad path is refused in plain words, uncached: %#', async (path) => {
  const { status, headers, body } = await ask(path, { 'accept-encoding': 'br' });
  expect([400, 403, 404, 414]).toContain(status);
  expect(String(body)).toMatch(/^4\d\d [A-Za-z ]+\n$/);
  expect([headers['cache-control'], headers['content-encoding']]).toEqual(['no-store', undefined]);
});

test('it sends the security headers, but none that would lock plain HTTP out', async () => {
  const { headers } = await ask('/', {}, 'HEAD');
  expect(headers).toMatchObject({ 'x-content-type-options': 'nosniff', 'referrer-policy': 'no-referrer' });
  expect(headers['content-security-policy']).toMatch(/default-src 'self'.*frame-ancestors/);
  expect(JSON.stringify(headers)).not.toMatch(/strict-transport|upgrade-insecure/i);
});

test.runIf(process.platform !== 'win32')('a cancelled download leaves no file open', async () => {
  const openFiles = () => readdirSync('/dev/fd').length;
  const before = openFiles();
  for (let count = 0; count < 30; count += 1) {
    (await open('/assets/large.png')).destroy();
  }
  await expect.poll(openFiles, { timeout: 10_000 }).toBeLessThanOrEqual(before);
});
