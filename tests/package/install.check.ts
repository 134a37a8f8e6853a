import { execSync, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { pathToFileURL } from 'node:url';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { env, INSTALL_MS } from './outside.ts';

const ROOT = process.cwd();
const RECORDS = [
  { format: 1, game: 'ludo', first: 'red', moves: ['roll:6'] },
  { format: 1, game: 'foldalatti', options: { mode: 'encircle' }, first: 'red', moves: ['b2'] },
]
  .map((record) => JSON.stringify(record))
  .join('\n');

const shell = (command, cwd, input = '') => execSync(command, { cwd, env, input, encoding: 'utf8' });

/** The git URL gives the latest commit, and the tarball the working tree. */
const SOURCES = {
  tarball: (folder) => `./${shell(`npm pack --silent --pack-destination "${folder}"`, ROOT).trim()}`,
  'git URL': () => `git+${pathToFileURL(ROOT)}`,
};

describe.each(Object.keys(SOURCES))('installed from a %s', (source) => {
  const folder = mkdtempSync(join(tmpdir(), 'foldalatti-package-'));
  const command = join(folder, 'node_modules/.bin/foldalatti');

  beforeAll(() => {
    writeFileSync(join(folder, 'package.json'), '{"type":"module","private":true}');
    shell(`npm install --prefer-offline --no-audit --no-fund "${SOURCES[source](folder)}"`, folder);
  }, INSTALL_MS);
  afterAll(() => rmSync(folder, { recursive: true }));

  function start(...words) {
    const child = spawn(command, words, { cwd: folder, stdio: ['pipe', 'pipe', 'inherit'] });
    const exited = once(child, 'exit');
    onTestFinished(async () => void (child.kill() && (await exited)));
    return { input: child.stdin, lines: createInterface(child.stdout) };
  }

  async function serve() {
    const { lines } = start('--port', '0', '--host', '127.0.0.1', '--data', 'games');
    const [line = 'The server did not start.'] = await Promise.race([once(lines, 'line'), once(lines, 'close')]);
    expect(line).toContain('http:');
    return new URL(line.match(/http:\S+/)[0]);
  }

  function joinAt(link, seat) {
    const { input, lines } = start('join', link, '--seat', seat);
    const updates = [];
    lines.on('line', (line) => updates.push(JSON.parse(line)));
    return {
      play: (move) => input.write(`${move}\n`),
      latest: () => expect.poll(() => updates.at(-1), { timeout: 60_000 }),
    };
  }

  test('it replays, hints and analyses in both games', () => {
    expect(shell(`"${command}" replay -`, folder, RECORDS)).toMatch(/"legal":\["enter","pass"\].*\n.*"b2":"r"/);
    expect(shell(`"${command}" hint -`, folder, RECORDS)).toMatch(/^{"move":"enter"}\n{"move":"[abc][123]"/);
    expect(shell(`"${command}" analyse -`, folder, RECORDS)).toMatch(
      /^{"chances":{"red":0\..*\n{"moves":\[{"move":"a1"/,
    );
  });

  test('it serves the built app, and says so when the port is taken', async () => {
    const address = await serve();
    const page = await (await fetch(address)).text();
    const script = await fetch(new URL(page.match(/<script[^>]* src="([^"]+)"/)[1], address));
    expect([script.status, script.headers.get('content-type')]).toEqual([200, expect.stringContaining('javascript')]);
    expect(await (await fetch(new URL('licences.txt', address))).text()).toContain('SIL OPEN FONT LICENSE');
    expect(spawnSync(command, ['--port', address.port], { encoding: 'utf8' })).toMatchObject({
      stderr: expect.stringContaining(`Port ${address.port} is already in use`),
      status: 2,
    });
  });

  test('it hosts an online game between two clients, and one against a computer', async () => {
    const address = await serve();
    const invite = (seats) => {
      const record = { format: 1, game: 'foldalatti', options: { mode: 'capture' }, first: 'red', seats, moves: [] };
      return JSON.parse(shell(`"${command}" invite ${address} -`, folder, JSON.stringify(record))).link;
    };
    const link = invite({});
    expect(await (await fetch(link)).text()).toContain('<script');
    const [red, black] = ['red', 'black'].map((seat) => joinAt(link, seat));
    await red.latest().toMatchObject({ legal: expect.arrayContaining(['b2']) });
    red.play('b2');
    await black.latest().toMatchObject({ seats: ['black'], moveCount: 1, move: 'b2' });
    black.play('a1');
    await red.latest().toMatchObject({ seats: ['red'], moveCount: 2, move: 'a1' });
    await joinAt(invite({ red: { level: 1 } }), 'black')
      .latest()
      .toMatchObject({ seats: ['black'], moveCount: 1 });
  });

  test('it exports the rules with their types, and brings no React or three', () => {
    const program = `import { ludo, PRESETS } from 'foldalatti';
      const state = ludo.start({ ...PRESETS.basic, players: ['red', 'blue'] }, 'blue');
      // @ts-expect-error Ludo has no black.
      const wrong = () => ludo.start(state.options, 'black');
      console.log(ludo.toMove(state));`;
    writeFileSync(join(folder, 'use.ts'), program);
    shell(`"${join(ROOT, 'node_modules/.bin/tsc')}" --strict --module nodenext use.ts`, folder);
    expect(shell('node use.js', folder)).toBe('blue\n');
    expect(readdirSync(join(folder, 'node_modules')).filter((name) => /react|three/.test(name))).toEqual([]);
  });
});
