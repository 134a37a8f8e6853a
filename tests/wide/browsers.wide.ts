import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { afterAll, afterEach, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { makeInvitationLink } from '../../src/online/links.ts';
import { makeLinkHash, parseLinkHash } from '../../src/rules/record/link.ts';
import { buildSite, serveSite } from '../browser/site.ts';
import { eventually, invite, sitAt } from '../online/devices.ts';
import { makeFolder, serveHere } from '../online/servers.ts';
import { blockRecord, OPENING } from '../rules/foldalatti/games.ts';
import { ENGINES, type Engine, PACKAGES, startScreen } from './engines.ts';
import { installPackages } from './install.ts';
import { playerAt, until } from './player.ts';

const HOLE = '.hole[data-place="b2"]';
const shared = {};

beforeAll(async () => {
  installPackages(PACKAGES);
  shared.folder = buildSite();
  shared.site = await serveSite(shared.folder);
  shared.screen = await startScreen();
});

afterAll(async () => {
  shared.screen?.close();
  await shared.site?.close();
  shared.folder && rmSync(shared.folder, { recursive: true });
});

describe.each(Object.keys(ENGINES))('in %s', (name) => {
  let engine: Engine;
  let player: ReturnType<typeof playerAt>;
  const openRecord = async (record) => player.open(shared.site.url + (await makeLinkHash(record)));

  beforeAll(async () => {
    engine = await ENGINES[name](shared.screen.env);
    player = playerAt(engine);
  });
  afterAll(() => engine?.close());

  afterEach(async ({ task }) => {
    if (task.result?.state === 'fail') {
      mkdirSync('test-results', { recursive: true });
      writeFileSync(`test-results/${name} ${task.name.replace(/\W+/g, ' ')}.png`, await engine.screenshot());
    }
    expect(await player.text('[role="alert"]'), 'an error on the page').toBeNull();
  });

  test('the scene is drawn, and pegs are dragged and pushed in until one falls', async () => {
    await player.open(shared.site.url);
    expect(await engine.run(() => document.querySelector('.table:not(.flat) canvas') !== null)).toBe(true);
    expect(await player.redAt(HOLE)).toBe(0);
    await player.drag('[data-grab="red"]', HOLE);
    await until(() => player.hole('b2')).toContain('red on top');
    await player.settled();
    await until(() => player.redAt(HOLE)).toBeGreaterThan(0.3);
    for (let pushes = 0; pushes < 3; pushes += 1) {
      await player.press(HOLE);
      await player.settled();
    }
    await until(player.status).toContain('A red peg fell out.');
  });

  test('a computer moves, a link is copied and opened, and a reload returns to the save', async () => {
    await openRecord(blockRecord({ mode: 'capture' }, OPENING, { seats: { black: { level: 2 } } }));
    await until(player.status).toContain('Black computer pushed');
    await player.settled();
    await player.press('button:Menu');
    await player.press('button:Share');
    await player.press('button:Copy a link');
    await until(() => player.text('dialog[open]')).toContain('The link is copied');
    const link = await player.pasted();
    const { moves } = (await parseLinkHash(new URL(link).hash)).value;
    expect(moves).toHaveLength(10);

    await engine.run(() => localStorage.clear() ?? sessionStorage.clear());
    await player.open(link);
    expect(await player.hole(moves[9])).toContain('black on top');
    expect(await engine.run(() => location.hash)).toBe('');
    await engine.reload();
    await player.settled();
    expect(await player.hole(moves[9])).toMatch(/black on top.*latest push/);
  });

  test('a die is rolled in Ludo', async () => {
    await openRecord({ format: 1, game: 'ludo', options: { players: ['red', 'yellow'] }, first: 'red', moves: [] });
    await player.press('button:Roll');
    await until(player.status).toMatch(/Red (rolled|entered|cannot move)/);
    await player.settled();
  });

  test('an invitation gives a seat, moves go both ways, and a reload keeps the seat', async () => {
    const folder = makeFolder();
    const { site, close } = await serveHere({ folder, site: shared.folder });
    onTestFinished(() => close().then(() => rmSync(folder, { recursive: true })));
    const game = await invite(site, blockRecord({ mode: 'capture' }));
    const red = await sitAt(site, game, 'red');
    await player.open(makeInvitationLink(site, { game }));
    await player.press('button:Sit here');
    await eventually(() => red.connection.latest.legal).toContain('a1');
    await red.play('a1');
    await until(() => player.hole('a1')).toContain('red on top');
    await engine.reload();
    await until(() => player.hole('a1')).toContain('red on top');
    await player.settled();
    await player.press(HOLE);
    await eventually(() => red.connection.latest.record.moves).toEqual(['a1', 'b2']);
  });
});
