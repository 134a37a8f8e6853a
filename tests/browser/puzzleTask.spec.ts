import { puzzlesOf } from '../../src/puzzles/collection.ts';
import { LONGEST_QUESTION, makePuzzleHash } from '../../src/puzzles/link.ts';
import { button, hole, press, status } from './block.ts';
import { expect, openPage, settled, WIDE } from './fixtures.ts';
import { sweep, test } from './layoutSweep.ts';

const QUESTION =
  'Liebe Großmutter, diese Stellung hatten wir am Sonntag auf dem Küchentisch. Findest du den Gewinnzug schneller als Papa?';

test('a sent puzzle’s task and longest question stay whole and in sight', WIDE, async ({ page }) => {
  const { record, answers } = puzzlesOf('majority')[2];
  async function check(when: string): Promise<void> {
    await expect(page.locator('.puzzle-task')).toHaveText(`${QUESTION} Red wins in 2 moves.`);
    await sweep(page, `sent puzzle ${when}`);
  }
  expect(QUESTION).toHaveLength(LONGEST_QUESTION);
  await openPage(page, await makePuzzleHash({ record, question: QUESTION }));
  await check('asked');
  await hole(page, 'a3').click();
  await expect(status(page)).toContainText('Try another move');
  await settled(page);
  await check('after a wrong move');
  await press(page, 'Hint');
  await check('with a hint');
  await hole(page, answers[0]).click();
  await expect(status(page)).toContainText('finish it in one move');
  await settled(page);
  await check('under way');
  await button(page, 'Look').click();
  await expect(status(page)).toContainText('Solved, with a hint.');
  await settled(page);
  await check('solved');
});

test('so do those of a Solitaire, whose task is the longest', WIDE, async ({ page }) => {
  await openPage(page, await makePuzzleHash({ record: puzzlesOf('solitaire')[2].record, question: QUESTION }));
  await expect(page.locator('.puzzle-task')).toContainText('It can be solved in 2 moves');
  await sweep(page, 'sent solitaire');
});
