import { makeLinkHash } from '../../src/rules/record/link.ts';
import { settled, withBuiltSite } from './builtSite.ts';
import { inFreshContexts } from './frames.ts';
import { percentile } from './percentile.ts';

const ROUNDS = 5;
const LUDO = { format: 1, game: 'ludo', options: { players: ['red', 'yellow'] }, first: 'red', moves: [] };
/** A person looks at the table for at least this many milliseconds before the next press. */
const PAUSE = 700;

/** Runs in the page: marks the next press in the trace, and then the first frame that shows its answer. */
const MARK_PRESS = `(opensDialog) => {
  const look = () => {
    if (opensDialog ? document.querySelector('dialog[open] button') : watched.frames.length > 0) {
      console.timeStamp('shown');
    } else {
      requestAnimationFrame(look);
    }
  };
  addEventListener('pointerdown', () => console.timeStamp('press'), { once: true, capture: true });
  addEventListener(
    'click',
    () => {
      watched.frames = [];
      requestAnimationFrame(look);
    },
    { once: true, capture: true },
  );
}`;

/** The longest task of the page's thread, by the wall clock, so that waiting for the graphics counts too. */
async function timePress(page, target, opensDialog = false) {
  const browser = page.context().browser();
  const { x, y, width, height } = await target.boundingBox();
  await page.mouse.move(x + width / 2, y + height / 2);
  await settled(page);
  await page.waitForTimeout(PAUSE);
  await page.evaluate(`(${MARK_PRESS})(${opensDialog})`);
  await browser.startTracing(page, { categories: ['devtools.timeline', 'disabled-by-default-devtools.timeline'] });
  await page.mouse.down();
  await page.mouse.up();
  await page.waitForTimeout(PAUSE);
  await settled(page);
  const { traceEvents } = JSON.parse(await browser.stopTracing());
  const [press, shown] = ['press', 'shown'].map((mark) => traceEvents.find(({ args }) => args?.data?.message === mark));
  const tasks = traceEvents.filter(
    ({ name, pid, tid, ts, dur }) =>
      name === 'RunTask' && pid === press.pid && tid === press.tid && ts + dur > press.ts && ts < shown.ts,
  );
  const longest = (figure) => Math.max(...tasks.map((task) => task[figure] ?? 0)) / 1000;
  return { 'longest task (ms)': longest('dur'), 'its own CPU, at most (ms)': longest('tdur') };
}

async function openLive(context, url) {
  const page = await context.newPage();
  const physics = page.waitForResponse(/rapier.*\.wasm/);
  await page.goto(url);
  await (await physics).finished();
  await settled(page);
  await page.waitForTimeout(PAUSE);
  return page;
}

/** Each press is the first of its kind in a new page, which is when it costs most. */
async function measureRound(context, url) {
  const times = {};
  let page = await openLive(context, url);
  const button = (name) => page.getByRole('button', { name: new RegExp(`^${name}`) });
  times['a push'] = await timePress(page, button('centre,'));
  for (const name of ['Cutaway', 'X-ray', 'Tip', 'Rod', 'Clear']) {
    times[name] = await timePress(page, button(name));
  }
  for (const name of ['Menu', 'Play']) {
    times[name] = await timePress(page, button(name), true);
    await page.keyboard.press('Escape');
  }
  await page.close();
  page = await openLive(context, `${url}${await makeLinkHash(LUDO)}`);
  times.Roll = await timePress(page, button('Roll').first());
  return times;
}

export function run(): Promise<void> {
  return withBuiltSite(async ({ browser, url }) => {
    const rounds = await inFreshContexts(browser, ROUNDS, (context) => measureRound(context, url));
    const row = (press) => {
      const all = (figure) => rounds.map((round) => round[press][figure]);
      const medians = Object.keys(rounds[0][press]).map((figure) => [figure, Math.round(percentile(all(figure), 0.5))]);
      return { ...Object.fromEntries(medians), 'worst round (ms)': Math.round(Math.max(...all('longest task (ms)'))) };
    };
    console.log(
      `From a press to its first frame: software WebGL, 1280×720, cheap tier; the median of ${ROUNDS} rounds`,
    );
    console.table(Object.fromEntries(Object.keys(rounds[0]).map((press) => [press, row(press)])));
  });
}
