import { makeLinkHash } from '../../src/rules/record/link.ts';
import { SOLVED_MODES } from '../players/foldalatti/games.ts';
import { blockRecord, OPENING } from '../rules/foldalatti/games.ts';
import { timeAnalysis } from './blockAnalysis.ts';
import { settled, withBuiltSite } from './builtSite.ts';
import { percentile } from './percentile.ts';

const ROUNDS = 5;

/** Runs in the page: the milliseconds from pressing H until the hint's words are there. */
function timeHint() {
  const status = document.querySelector('[role="status"]');
  const start = performance.now();
  return new Promise((resolve) => {
    const observer = new MutationObserver(() => {
      if (status.textContent.includes('Hint:')) {
        observer.disconnect();
        resolve(performance.now() - start);
      }
    });
    observer.observe(status, { subtree: true, childList: true, characterData: true });
    document.body.dispatchEvent(new KeyboardEvent('keydown', { key: 'h', code: 'KeyH', bubbles: true }));
  });
}

async function hintsAfterUndo(page, mode) {
  await page.evaluate(`location.hash = '${await makeLinkHash(blockRecord({ mode }, `${OPENING} b2 b2`))}'`);
  await page.waitForFunction(() => location.hash === '');
  await settled(page);
  // The first hint waits for the table, which a player's opening would have given time for.
  await page.evaluate(timeHint);
  const times = [];
  for (let round = 0; round < ROUNDS; round += 1) {
    await page.keyboard.press('u');
    await settled(page);
    times.push(await page.evaluate(timeHint));
    await page.keyboard.press('Control+y');
    await settled(page);
  }
  return { 'median (ms)': Math.round(percentile(times, 0.5)), 'slowest (ms)': Math.round(percentile(times, 1)) };
}

export async function run(): Promise<void> {
  await timeAnalysis();
  await withBuiltSite(async ({ browser, url }) => {
    const options = { viewport: { width: 480, height: 480 }, reducedMotion: 'reduce', serviceWorkers: 'block' };
    const page = await browser.newPage({ locale: 'en-GB', ...options });
    await page.goto(url);
    await settled(page);
    const rows = {};
    for (const mode of SOLVED_MODES) {
      rows[mode] = await hintsAfterUndo(page, mode);
    }
    console.log('From pressing H after an Undo to the hint’s words, in the solved modes');
    console.table(rows);
  });
}
