import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'vite';
import { settled, withBuiltSite } from './builtSite.ts';
import { percentile } from './percentile.ts';

export const VIEWPORT = { width: 1280, height: 720 };
const ROUNDS = 5;
const ORBIT_MILLISECONDS = 3000;

/** Runs in the page: notes every animation frame that draws, and every timer that fires. */
const WATCH = `
  window.watched = { frames: [], timers: 0, draws: 0 };
  for (const name of ['drawElements', 'drawElementsInstanced', 'drawArrays']) {
    const draw = WebGL2RenderingContext.prototype[name];
    WebGL2RenderingContext.prototype[name] = function (...values) {
      watched.draws += 1;
      watched.ratio = this.canvas.width / innerWidth;
      return draw.apply(this, values);
    };
  }
  const request = requestAnimationFrame;
  window.requestAnimationFrame = (callback) => request((time) => {
    const start = performance.now();
    watched.draws = 0;
    callback(time);
    if (watched.draws > 0) {
      watched.frames.push({ start, draws: watched.draws, ratio: watched.ratio });
    }
  });
  for (const name of ['setTimeout', 'setInterval']) {
    const set = window[name];
    window[name] = (callback, ...rest) => set((...values) => { watched.timers += 1; callback(...values); }, ...rest);
  }
  localStorage.setItem('foldalatti.settings', JSON.stringify({ version: 1, state: { quality: 'cheap' } }));`;

/** Gives what each round has measured, in a watched browser context of its own. */
export async function inFreshContexts(browser, count, measureIn) {
  const rounds = [];
  while (rounds.length < count) {
    const context = await browser.newContext({ viewport: VIEWPORT, serviceWorkers: 'block' });
    await context.addInitScript(WATCH);
    rounds.push(await measureIn(context));
    await context.close();
  }
  return rounds;
}

async function watch(page, work) {
  await page.evaluate('Object.assign(watched, { frames: [], timers: 0 })');
  await work();
  return page.evaluate('watched');
}

/** Script time is the thread's own, from a trace: on two cores the wall clock would count the rasteriser too. */
export async function measure(page, work) {
  const browser = page.context().browser();
  await browser.startTracing(page, { categories: ['devtools.timeline'] });
  const { frames } = await watch(page, work);
  const { traceEvents } = JSON.parse(await browser.stopTracing());
  const scripts = traceEvents
    .filter(({ name, tdur }) => name === 'FireAnimationFrame' && tdur)
    .map(({ tdur }) => tdur / 1000);
  const all = (figure) => frames.map((frame) => frame[figure]);
  return {
    'frames a second': (1000 * (frames.length - 1)) / (frames.at(-1).start - frames[0].start),
    'pixel ratio': percentile(all('ratio'), 0.5),
    'script CPU, 95th percentile (ms)': percentile(scripts, 0.95),
    'draw calls': percentile(all('draws'), 1),
  };
}

export async function fillBlock(page) {
  for (const key of '123456789'.repeat(3)) {
    await page.keyboard.press(key);
  }
  await settled(page);
}

async function orbit(page) {
  await page.mouse.move(200, 200);
  await page.mouse.down();
  for (const start = Date.now(); Date.now() - start < ORBIT_MILLISECONDS; ) {
    await page.mouse.move(200 + 80 * Math.sin((Date.now() - start) / 500), 200);
  }
}

async function clear(page) {
  await page.getByRole('button', { name: /^Clear/ }).click();
  await settled(page);
}

async function measureRound(context, url) {
  const page = await context.newPage();
  const physics = page.waitForResponse(/rapier/);
  await page.goto(url);
  await (await physics).finished();
  await fillBlock(page);
  const clearing = await measure(page, () => clear(page));
  await fillBlock(page);
  const orbiting = await measure(page, () => orbit(page));
  await page.mouse.up();
  await settled(page);
  await page.waitForTimeout(1000);
  const { frames, timers } = await watch(page, () => page.waitForTimeout(2000));

  await page.goto(`${url}bare/bareScene.html?ratio=${orbiting['pixel ratio']}`);
  await page.waitForFunction(() => watched.frames.length > 10);
  const bare = await measure(page, () => page.waitForTimeout(ORBIT_MILLISECONDS));
  await page.close();
  return { orbiting, clearing, bare, atRest: frames.length + timers };
}

function report(rounds) {
  const median = (scene, figure) =>
    percentile(
      rounds.map((round) => round[scene][figure]),
      0.5,
    );
  const row = (scene) => ({
    ...Object.fromEntries(Object.keys(rounds[0][scene]).map((figure) => [figure, +median(scene, figure).toFixed(2)])),
    '% of bare': Math.round((100 * median(scene, 'frames a second')) / median('bare', 'frames a second')),
  });
  console.log(`Software WebGL, 1280×720, cheap tier; the median of ${ROUNDS} rounds`);
  console.table({ orbiting: row('orbiting'), 'a full Clear': row('clearing'), 'bare three.js': row('bare') });
  console.log(`Frames and timers in two seconds at rest: ${Math.max(...rounds.map(({ atRest }) => atRest))}`);
}

function buildBarePage(outDir) {
  const root = fileURLToPath(new URL('.', import.meta.url));
  return build({
    root,
    base: './',
    configFile: false,
    logLevel: 'error',
    build: { outDir, rolldownOptions: { input: join(root, 'bareScene.html') } },
  });
}

export function run(): Promise<void> {
  return withBuiltSite(async ({ browser, url, folder }) => {
    await buildBarePage(join(folder, 'bare'));
    const rounds = await inFreshContexts(browser, ROUNDS, (context) => measureRound(context, url));
    report(rounds);
  });
}
