import { makeLinkHash } from '../../src/rules/record/link.ts';
import { gameBefore, isLastPawn } from '../browser/ludoGames.ts';
import { blockRecord, OPENING } from '../rules/foldalatti/games.ts';
import { settled, withBuiltSite } from './builtSite.ts';

const GAMES = { early: 2, late: 20 };

const LUDO = gameBefore({}, (view) => view.moves.length === 1 && isLastPawn(view, view.moves[0]));
const CAPTURE = blockRecord({ mode: 'capture' }, `${OPENING} ${'b1 '.repeat(10)}`);

/** Runs in the page. three announces each renderer to its developer tools, and the die always shows one value. */
const WATCH = `
  window.__THREE_DEVTOOLS__ = new EventTarget();
  __THREE_DEVTOOLS__.addEventListener('observe', ({ detail }) => detail.info && (window.renderer = detail));
  const draw = crypto.getRandomValues.bind(crypto);
  crypto.getRandomValues = (array) => (array.byteLength === 1 ? array.fill(${LUDO.dice[0] - 1}) : draw(array));
  localStorage.setItem('foldalatti.settings', JSON.stringify({ version: 1, state: { quality: 'cheap', speed: 2 } }));`;

/** Keeps every physics world that has been used and not freed. */
const watchWorlds = (rapierUrl) => `import('${rapierUrl}').then(({ engine: { World: { prototype } } }) => {
  const { createCollider, free } = prototype;
  window.worlds = new Set();
  prototype.createCollider = function (...values) { worlds.add(this); return createCollider.apply(this, values); };
  prototype.free = function () { worlds.delete(this); free.call(this); };
})`;

const COUNTS = `({
  ...renderer.info.memory,
  programs: renderer.info.programs.length,
  worlds: worlds.size,
  bodies: [...worlds].reduce((sum, world) => sum + world.bodies.len(), 0),
})`;

/** Takes a game up from a link, without a reload, and plays its last moves. */
async function finish(page, record, keys) {
  await page.evaluate(`location.hash = '${await makeLinkHash(record)}'`);
  await page.waitForFunction(() => location.hash === '');
  for (const key of keys) {
    await settled(page);
    await page.keyboard.press(key);
  }
  await page.getByRole('button', { name: 'Rematch' }).waitFor();
  await settled(page);
}

/** The bytes of the heap that the browser's compiler has filled, which grow as the page warms up. */
async function compiledCode(devTools) {
  const chunks = [];
  devTools.on('HeapProfiler.addHeapSnapshotChunk', ({ chunk }) => chunks.push(chunk));
  await devTools.send('HeapProfiler.takeHeapSnapshot');
  const { snapshot, nodes } = JSON.parse(chunks.join(''));
  const {
    node_fields: fields,
    node_types: [types],
  } = snapshot.meta;
  let bytes = 0;
  for (let node = 0; node < nodes.length; node += fields.length) {
    bytes += types[nodes[node]] === 'code' ? nodes[node + fields.indexOf('self_size')] : 0;
  }
  return bytes;
}

async function measure(page) {
  const devTools = await page.context().newCDPSession(page);
  await devTools.send('HeapProfiler.collectGarbage');
  const { usedSize } = await devTools.send('Runtime.getHeapUsage');
  const data = usedSize - (await compiledCode(devTools));
  const megabytes = (bytes) => +(bytes / 1e6).toFixed(2);
  return {
    'heap (MB)': megabytes(usedSize),
    'without compiled code': megabytes(data),
    ...(await page.evaluate(COUNTS)),
  };
}

export function run(): Promise<void> {
  return withBuiltSite(async ({ browser, url }) => {
    const page = await browser.newPage({ viewport: { width: 640, height: 560 }, serviceWorkers: 'block' });
    await page.addInitScript(WATCH);
    const physics = page.waitForResponse(/rapierKit/);
    await page.goto(url);
    await page.evaluate(watchWorlds((await physics).url()));
    const rows = {};
    for (let played = 2; played <= GAMES.late; played += 2) {
      await finish(page, LUDO.record, 'r');
      await finish(page, CAPTURE, '22');
      if (played === GAMES.early || played === GAMES.late) {
        rows[`after ${played} games`] = await measure(page);
      }
    }
    console.log('Ludo and Capture in turn, each played to its end (target: within 10%)');
    console.table(rows);
  });
}
