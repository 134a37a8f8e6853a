import { rmSync } from 'node:fs';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { blockRecord, OPENING } from '../rules/foldalatti/games.ts';
import { runIn } from './command.ts';
import { eventually } from './devices.ts';
import { makeFolder, ROOT, serveHere } from './servers.ts';

const folder = makeFolder();
let server = null;

beforeAll(async () => {
  server = await serveHere({ folder });
});

afterAll(async () => {
  await server.close();
  rmSync(folder, { recursive: true });
});

const run = (...words) => runIn(ROOT, ...words);

test('programs play a hidden game to its end through invite and join, across a restart', async () => {
  const invite = run('invite', server.site.slice(0, -1), '-');
  const record = blockRecord({ mode: 'majority' }, `${OPENING} a1 a1`, { view: 'memory' });
  invite.input.end(`${JSON.stringify(record)}\n${JSON.stringify({ ...record, moves: ['zz'] })}\n`);
  expect([await invite.code, invite.lines[1].error]).toEqual([1, expect.stringContaining('Move 1')]);
  const [{ link }] = invite.lines;

  const [red, watcher] = [run('join', link, '--name', 'Zoé'), run('join', link, '--watch')];
  await eventually(() => red.lines.at(-1)).toMatchObject({ seats: ['red'], moveCount: 11, move: 'a1', legal: [] });
  expect(red.lines.map(({ move }) => move)).toEqual([null, ...record.moves]);
  const [black, late] = [run('join', link, '--seat', 'black'), run('join', link, '--seat', 'red')];
  expect([await late.code, late.errors]).toEqual([2, expect.stringContaining('That seat is taken')]);
  await eventually(() => [black.lines.at(-1)?.legal, watcher.lines[0]?.moveCount]).toEqual([
    expect.arrayContaining(['a1']),
    11,
  ]);

  await server.close();
  black.input.write('z9\n A1 \n');
  server = await serveHere({ folder, port: server.port });
  await eventually(() => red.lines.at(-1)).toMatchObject({ moveCount: 12, result: null });
  expect(black.lines.filter(({ error }) => error)).toEqual([{ error: expect.stringContaining('no such move') }]);
  expect(JSON.stringify([red.lines, watcher.lines])).not.toContain('"record"');
  await eventually(() => watcher.lines.at(-1).moveCount).toBe(12);
  red.input.write('look\n');

  expect(await Promise.all([red.code, black.code, watcher.code])).toEqual([0, 0, 0]);
  const moves = [...record.moves, 'a1', 'look'];
  for (const { lines } of [red, black, watcher]) {
    expect(lines.at(-1)).toMatchObject({
      result: 'black',
      legal: [],
      record: { moves, seats: { red: { name: 'Zoé' } } },
    });
  }
});

test('join ends, and says why, when a game reaches the limit of moves or has reached it', async () => {
  const invite = run('invite', server.site, '-');
  const moves = Array.from({ length: 19_999 }, (_, index) => (index % 2 ? 'pass' : 'roll:1'));
  const record = { format: 1, game: 'ludo', options: { players: ['red', 'blue'] }, first: 'red', moves };
  invite.input.end(JSON.stringify({ ...record, seats: { red: { level: 1 } } }));
  await invite.code;
  const [{ link }] = invite.lines;
  for (const words of [[], [], ['--watch']]) {
    const joined = run('join', link, ...words);
    joined.input.write('pass\n');
    expect([await joined.code, joined.errors]).toEqual([2, expect.stringContaining('limit of 20,000 moves')]);
    expect(joined.lines.findLast(({ error }) => !error)).toMatchObject({ moveCount: 20_000, result: null, legal: [] });
  }
});
