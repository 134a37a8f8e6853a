import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { afterAll, expect, test } from 'vitest';

const CLI = ['--import', 'tsx', 'src/cli/main.ts'];
const folder = mkdtempSync(join(tmpdir(), 'foldalatti-cli-'));
afterAll(() => rmSync(folder, { recursive: true }));

const cases = ['foldalatti', 'ludo'].flatMap((game) =>
  jsonLines(readFileSync(`tests/rules/cases/${game}.jsonl`, 'utf8')),
);
const ludo = (...moves) => JSON.stringify({ format: 1, game: 'ludo', first: 'red', moves });
const run = (args, input = '') => spawnSync(process.execPath, [...CLI, ...args], { input, encoding: 'utf8' });

function jsonLines(text) {
  return text
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
}

test('npm run -s cli replays a file of both games, named from where it is typed, and prints nothing else', () => {
  const text = cases.map(({ record }) => JSON.stringify(record)).join('\r\n');
  writeFileSync(join(folder, 'games.jsonl'), `\uFEFF${text}`, 'utf16le');
  const command = `npm --prefix "${process.cwd()}" run -s cli -- replay games.jsonl`;
  const { stdout, status } = spawnSync(command, { cwd: folder, shell: true, encoding: 'utf8' });
  expect(jsonLines(stdout)).toEqual(cases.map(({ expected }) => expected));
  expect(status).toBe(0);
});

test('a bad record gets an error on its line, the others are replayed, and the exit code is 1', () => {
  const { stdout, status } = run(['replay', '-'], [ludo('pass'), ludo().slice(0, -2), ludo()].join('\n'));
  expect(jsonLines(stdout)).toMatchObject([
    { error: 'Move 1 (“pass”) is illegal. Roll first.' },
    { error: expect.stringContaining('not valid JSON') },
    { legal: ['roll'] },
  ]);
  expect(status).toBe(1);
});

test('each line of a pipe is answered before the next is sent, a cut one too', async () => {
  const child = spawn(process.execPath, [...CLI, 'replay', '-']);
  const answers = createInterface(child.stdout)[Symbol.asyncIterator]();
  const ask = async (line) => {
    child.stdin.write(`${line}\n`);
    return JSON.parse((await answers.next()).value);
  };
  expect((await ask(ludo('roll:6'))).legal).toEqual(['enter', 'pass']);
  expect((await ask('{"format":1,')).error).toContain('not valid JSON');
  expect((await ask('[')).error).toContain('not valid JSON');
  expect((await ask(ludo('roll:1'))).legal).toEqual(['pass']);
  child.stdin.end();
  expect(await once(child, 'exit')).toEqual([1, null]);
});

test('a line far larger than the memory allowed gets its error, and the next record is answered', () => {
  const input = Buffer.concat([Buffer.alloc(120e6, '['), Buffer.from(`\n${'['.repeat(2000)}\n${ludo()}`)]);
  const { stdout } = spawnSync(process.execPath, ['--max-old-space-size=80', ...CLI, 'replay', '-'], { input });
  expect(jsonLines(String(stdout))).toMatchObject([
    { error: expect.stringContaining('16 MB') },
    { error: expect.stringContaining('nested too deeply') },
    { legal: ['roll'] },
  ]);
});

test('a reader that leaves early causes no error', async () => {
  writeFileSync(join(folder, 'many.jsonl'), `${ludo()}\n`.repeat(5000));
  const child = spawn(process.execPath, [...CLI, 'replay', join(folder, 'many.jsonl')]);
  child.stdout.once('data', () => child.stdout.destroy());
  const [errors, [code]] = await Promise.all([child.stderr.toArray(), once(child, 'exit')]);
  expect([errors.join(''), code]).toEqual(['', 0]);
});

test('hint prints only the move and, where it is solved, the outcome', () => {
  const won = cases.find(
    ({ record, expected }) =>
      record.options.mode === 'capture' &&
      expected.lost[expected.result === 'red' ? 'black' : 'red'] === 5 &&
      Object.keys(record.options).length === 1,
  ).record;
  const nearlyWon = JSON.stringify({ ...won, moves: won.moves.slice(0, -1) });
  const { stdout, status } = run(['hint', '-'], [ludo(), ludo('roll:6'), nearlyWon, JSON.stringify(won)].join('\n'));
  expect(jsonLines(stdout)).toEqual([
    { move: 'roll' },
    { move: 'enter' },
    { move: expect.stringMatching(/^[abc][123]$/), outcome: 'win' },
    { error: expect.stringContaining('game is over') },
  ]);
  expect(status).toBe(1);
});

test.each([
  [['replay', 'missing.json'], 'Cannot read missing.json: there is no such file'],
  [['replay'], 'needs a FILE'],
  [['rewind'], 'Unknown command "rewind"'],
  [['replay', '--fast', '-'], "Unknown option '--fast'"],
  [['--port', 'abc'], '--port must be a whole number'],
  [['--metrics-port', 'abc'], '--metrics-port must be a whole number'],
  [['replay', '--no-trust-proxy', '-'], '--trust-proxy belongs to serve'],
])('%j says what is wrong on standard error, with exit code 2', (args, message) => {
  expect(run(args)).toMatchObject({ stdout: '', stderr: expect.stringContaining(message), status: 2 });
});

test("the server's variables do not disturb another command", () => {
  const env = { ...process.env, FOLDALATTI_PORT: 'abc', FOLDALATTI_TRUST_PROXY: 'true' };
  const runWithEnv = (...args) =>
    spawnSync(process.execPath, [...CLI, ...args], { input: ludo(), env, encoding: 'utf8' });
  expect(runWithEnv('replay', '-')).toMatchObject({ stderr: '', status: 0 });
  expect(runWithEnv()).toMatchObject({ stderr: expect.stringContaining('FOLDALATTI_PORT must be'), status: 2 });
});

test('--help names every command', () => {
  expect(run(['replay', '--help'])).toMatchObject({
    stdout: expect.stringMatching(/serve.*replay.*hint.*analyse/s),
    status: 0,
  });
});

test('puzzles prints records that replay reads, each with its length and its answers', () => {
  const puzzles = jsonLines(run(['puzzles']).stdout);
  const replayed = jsonLines(
    run(['replay', '-'], puzzles.map(({ record }) => JSON.stringify(record)).join('\n')).stdout,
  );
  expect(puzzles.length).toBeGreaterThanOrEqual(200);
  expect(Object.keys(puzzles[0])).toEqual(['record', 'within', 'answers']);
  expect(puzzles.filter(({ answers }, at) => !answers.every((move) => replayed[at].legal.includes(move)))).toEqual([]);
});
