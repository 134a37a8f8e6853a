import { execFileSync } from 'node:child_process';
import { rmSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { parseInvitationHash } from '../../src/online/links.ts';
import { runIn } from '../online/command.ts';
import { askFor, eventually, keepPlaying, ludoRecord, sitAt } from '../online/devices.ts';
import { makeFolder, ROOT, serveHere } from '../online/servers.ts';
import { blockRecord } from '../rules/foldalatti/games.ts';

/** The first release with online play. Its source comes from this repository's history. */
const RELEASE = '4703d89';
const released = makeFolder();
let server = null;

beforeAll(async () => {
  const archive = execFileSync('git', ['archive', RELEASE, 'src', 'package.json'], { cwd: ROOT, maxBuffer: 2 ** 28 });
  execFileSync('tar', ['-x'], { cwd: released, input: archive });
  symlinkSync(join(ROOT, 'node_modules'), join(released, 'node_modules'));
  server = await serveHere({ folder: join(released, 'data') });
});

afterAll(async () => {
  await server.close();
  rmSync(released, { recursive: true });
});

const run = (...words) => runIn(released, ...words);

test.each([
  ['a hidden game', blockRecord({ mode: 'capture' }, '', { view: 'memory' }), 'black'],
  // Both make their first legal move, which with a six would be a pass.
  ['Ludo', ludoRecord([], { options: { players: ['red', 'blue'], board: 40, mustEnter: true } }), 'blue'],
])('the released invite and join play %s beside people who get stuck and unstuck', async (_, record, seat) => {
  const invite = run('invite', server.site, '-');
  invite.input.end(JSON.stringify(record));
  expect(await invite.code).toBe(0);
  const [{ link }] = invite.lines;
  const { game } = parseInvitationHash(new URL(link).hash);
  const [program, watcher] = [run('join', link, '--seat', 'red', '--name', 'Zoé'), run('join', link, '--watch')];
  const person = await sitAt(server.site, game, seat);
  await eventually(() => [program.lines.at(-1)?.legal.length > 0, watcher.lines.length > 0]).toEqual([true, true]);

  server.pass(1000);
  expect(await person.act({ type: 'nudge', seat: 'red' }), 'a connected join is never idle').toMatchObject({
    ok: false,
  });
  const linesBefore = program.lines.length;
  const heir = await askFor(server.site, game, seat);
  await person.act({ type: 'answer', request: heir.request, yes: true });
  const playFirst = () => program.lines.at(-1).legal?.[0] && program.input.write(`${program.lines.at(-1).legal[0]}\n`);
  program.output.on('line', playFirst);
  playFirst();
  keepPlaying(heir);

  expect(await Promise.all([program.code, watcher.code])).toEqual([0, 0]);
  await eventually(() => heir.connection.latest.toMove).toBe(null);
  const { moves } = heir.connection.latest.record;
  expect(program.lines.slice(linesBefore).map(({ move }) => move)).toEqual(moves);
  expect(watcher.lines.at(-1)).toMatchObject({ record: { moves }, result: expect.anything() });
});
