import { puzzleOfDay, puzzlesOf } from '../../src/puzzles/collection.ts';
import { makePuzzleHash } from '../../src/puzzles/link.ts';
import { block } from '../../src/words/languages/en/block.ts';
import { button, fromMenu, hole, press, status } from '../browser/block.ts';
import { expect, openPage, settled, test } from '../browser/fixtures.ts';

const { record, answers } = puzzlesOf('majority')[2];
const task = (page) => page.locator('.puzzle-task');

async function solve(page) {
  await settled(page);
  await hole(page, answers[0]).click();
  await expect(status(page)).toContainText('finish it in one move');
  await settled(page);
  await button(page, 'Look').click();
}

test('a puzzle’s task and question outlast a wrong move, which is no hint', async ({ page }) => {
  await openPage(page, await makePuzzleHash({ record, question: 'Can you, Zoé?' }));
  await hole(page, 'a3').click();
  await expect(status(page)).toContainText('Try another move');
  await expect(task(page)).toContainText(/Can you, Zoé\?.*Red wins in 2 moves/);
  await solve(page);
  await expect(status(page)).toContainText('Solved!');
  await expect(task(page)).toContainText(/Can you, Zoé\?.*Red wins in 2 moves/);
});

test('the analysis of an unsolved puzzle counts as a hint', async ({ page }) => {
  await openPage(page, await makePuzzleHash({ record, question: '' }));
  await fromMenu(page, 'Analyse');
  await expect(task(page)).toHaveCount(0);
  await press(page, 'Leave');
  await expect(task(page)).toContainText('Red wins in 2 moves');
  await solve(page);
  await expect(status(page)).toContainText('Solved, with a hint.');
});

test('in a page that is left open overnight, the puzzle of the day is that of the new day', async ({ page }) => {
  const sleepOvernight = () => page.browser.clock.setSystemTime(page.browser.clock.now + 24 * 3_600_000);
  const tile = page.getByRole('button', { name: /^Puzzle of the day/ });
  await openPage(page);
  await page.evaluate(() =>
    localStorage.setItem(
      'foldalatti.practice',
      JSON.stringify({ version: 1, state: { daily: new Date().toDateString() } }),
    ),
  );
  await openPage(page, '#learn');
  await expect(tile).toContainText('Done');
  sleepOvernight();
  const { mode, number } = puzzleOfDay(new Date(page.browser.clock.now));
  await expect(tile).toContainText(block.mode[mode].name);
  await tile.click();
  await expect(page.locator('.header')).toContainText('Puzzle of the day');
  sleepOvernight();
  await expect(page.locator('.header')).toContainText(`Puzzle ${number}`);
});
