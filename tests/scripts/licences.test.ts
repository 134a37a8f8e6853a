import { readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { buildSite, serveSite } from '../browser/site.ts';

let site = '';
let notices = {};
const filesLike = (pattern) => readdirSync(site, { recursive: true }).filter((file) => pattern.test(file));
const read = (file) => readFileSync(join(site, file), 'utf8');

beforeAll(() => {
  site = buildSite({ sourceMaps: true });
  const [, ...entries] = read('licences.txt').split(/^={80}\n/m);
  notices = Object.fromEntries(entries.map((entry) => [entry.split(' ', 1)[0], entry]));
}, 180_000);
afterAll(() => rmSync(site, { recursive: true }));

test('every package that the source maps find in the page and its workers has a notice', () => {
  const packages = filesLike(/\.js\.map$/)
    .flatMap((file) => JSON.parse(read(file)).sources)
    .flatMap((source) => source.match(/.*node_modules\/((?:@[^/]+\/)?[^/]+)/)?.[1] ?? []);
  expect(packages).toEqual(expect.arrayContaining(['three', 'comlink', 'workbox-core']));
  expect([...new Set(packages)].filter((name) => !notices[name])).toEqual([]);
});

test('every font has its licence', () => {
  const families = new Set(filesLike(/\.woff2$/).map((file) => file.match(/(\w+)-latin/)[1]));
  expect(families.size).toBeGreaterThan(0);
  for (const family of families) {
    expect(notices[`@fontsource/${family}`]).toMatch(/Copyright.*SIL OPEN FONT LICENSE/s);
  }
});

test('the packages with no licence file point to whole texts, and name the crates in the WebAssembly', () => {
  expect(notices.comlink).toMatch(/Apache License.*END OF TERMS AND CONDITIONS/s);
  expect(notices.react).toContain('Permission is hereby granted');
  const wasm = filesLike(/\.wasm$/).map(read);
  const crates = [...wasm.join().matchAll(/registry\/src\/[^/]+\/([\w-]+)-\d+\.\d+\.\d+\//g)].map(([, name]) => name);
  expect(crates).toContain('nalgebra');
  expect(crates.filter((name) => !notices['@dimforge/rapier3d-compat'].includes(name))).toEqual([]);
});

test('the server shows the notices as text', async () => {
  const server = await serveSite(site);
  onTestFinished(server.close);
  const reply = await fetch(`${server.url}licences.txt`);
  expect([reply.status, reply.headers.get('content-type')]).toEqual([200, 'text/plain; charset=utf-8']);
});
