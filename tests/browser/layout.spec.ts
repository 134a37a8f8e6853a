// Every screen on the table, in the real scene, through `sweep`.
import type { Page } from '@playwright/test';
import { COURSE, COURSE_LESSONS } from '../../src/lessons/course.ts';
import { recordOf } from '../../src/puzzles/puzzle.ts';
import type { GameRecord } from '../../src/rules/record/record.ts';
import { lessonAddress } from '../../src/ui/state/navigation.ts';
import german from '../../src/words/languages/de.ts';
import { blockRecord, OPENING } from '../rules/foldalatti/games.ts';
import { button, fromMenu, hole, press, push, status } from './block.ts';
import { expect, followLink, openPage, openRecord, seedDice, settled, WIDE } from './fixtures.ts';
import { type SweepOptions, sweep, test } from './layoutSweep.ts';
import { gameBefore, isLastPawn } from './ludoGames.ts';
import { pawnButtons, withMoves } from './ludoTable.ts';

const ROOMY = { isRoomy: true };
const DEAL = `${OPENING} a1 a1 b1`.replaceAll(/\w+/g, 'red:$&');
const LONG_NAMES = { red: { name: 'Erzsébet-Annamária' }, black: { name: 'Maximilian Alexander' } };
const COMPUTERS = { green: { level: 1 }, yellow: { level: 1 }, blue: { level: 1 } };

async function sweepRecord(page: Page, screen: string, record: GameRecord, options?: SweepOptions): Promise<void> {
  await openRecord(page, record);
  await sweep(page, screen, options);
}

async function sweepResult(page: Page, screen: string, record: GameRecord): Promise<void> {
  await openRecord(page, record);
  await expect(page.locator('.result .primary')).toBeVisible();
  await sweep(page, screen);
}

test.describe('nothing is cut, covered or out of view', WIDE, () => {
  test('in free play', async ({ page }) => {
    await openPage(page);
    await sweep(page, 'first screen', ROOMY);
    await push(page, 'b2');
    await press(page, 'Tip');
    await sweep(page, 'underside');
    await press(page, 'Tip');
    await press(page, 'Cutaway');
    await sweep(page, 'cutaway', ROOMY);
    await press(page, 'Slow push');
    await expect(page.getByRole('slider')).toBeVisible();
    await sweep(page, 'slow push');
    await openPage(page, '#game=cut');
    await expect(page.getByRole('alert')).toBeVisible();
    await sweep(page, 'notice');
  });

  test('in a game on the block', async ({ page }) => {
    const hidden = { view: 'memory', seats: LONG_NAMES };
    await openRecord(page, blockRecord({ mode: 'majority' }, `${OPENING} a1`, hidden));
    await sweep(page, 'hidden game', ROOMY);
    await press(page, 'Look');
    await sweep(page, 'look');
    await openRecord(page, blockRecord({ mode: 'capture' }, 'b2', hidden));
    await page.setViewportSize({ width: 360, height: 640 });
    await settled(page);
    await page.keyboard.press('5');
    const { y: refusalTop } = await page.getByRole('alert').boundingBox();
    const nearRow = await hole(page, 'b1').boundingBox();
    expect(refusalTop, 'a refusal lies under the holes').toBeGreaterThan(nearRow.y + nearRow.height);
    await sweepRecord(page, 'see-through game', blockRecord({ mode: 'majority' }, `${OPENING} b1 b1 b1`), ROOMY);
    await sweepRecord(page, 'patterns', blockRecord({ mode: 'patternBelow' }, OPENING), ROOMY);
    await sweepRecord(page, 'turning', blockRecord({ mode: 'patternBoth', turning: true }, `${OPENING} a1`));
    await sweepRecord(page, 'solitaire', blockRecord({ mode: 'solitaire', goal: 'r.b......' }, DEAL), ROOMY);
    await sweepRecord(page, 'last turns', blockRecord({ mode: 'encircle', turnLimit: 60 }, 'a1 c3 '.repeat(22)));
    await expect(page.locator('.scores')).toContainText('16 turns left');
    await followLink(page, '#game=cut');
    await expect(page.getByRole('alert')).toBeVisible();
    await sweep(page, 'notice in a game');
  });

  test('against the computer, with a hint', async ({ page }) => {
    await openRecord(page, blockRecord({ mode: 'capture' }, `${OPENING} b1 b1 b1`, { seats: { black: { level: 1 } } }));
    await push(page, 'b1');
    await expect(status(page)).toContainText('Red, push');
    await sweep(page, 'against the computer', ROOMY);
    await press(page, 'Hint');
    await expect(status(page)).toContainText('Hint:');
    await sweep(page, 'hint');
  });

  test('at the end of a game on the block', async ({ page }) => {
    const moves = `${OPENING} ${'b1 '.repeat(12)}`;
    await sweepResult(page, 'result', blockRecord({ mode: 'capture' }, moves, { seats: { black: { level: 1 } } }));
    await sweepResult(page, 'result with names', blockRecord({ mode: 'capture' }, moves, { seats: LONG_NAMES }));
    const { options } = recordOf('patternBoth', { holes: 'rbr rbr rbr brb b r r b b' });
    await sweepResult(page, 'result with most figures', blockRecord(options, 'look', { seats: LONG_NAMES }));
    await sweepResult(
      page,
      'solitaire result',
      blockRecord({ mode: 'solitaire', goal: 'r........' }, `${DEAL} red:a1 red:a1 red:a1 look`),
    );
  });

  test('in a game of Ludo', async ({ page }) => {
    const choosing = gameBefore({ dice: 'split', teams: true }, ({ moves }) => moves.length > 3);
    await seedDice(page, choosing.dice);
    await sweepRecord(page, 'ludo roll', choosing.record, ROOMY);
    await press(page, 'Roll');
    await sweep(page, 'ludo pawns', ROOMY);
    await pawnButtons(page).first().press('Enter');
    await expect(page.locator('.ludo-move').first()).toBeVisible();
    await sweep(page, 'ludo moves');
  });

  test('after a round of Ludo’s computers, and at its end', async ({ page }) => {
    await seedDice(page, [3, 6, 2, 6, 4, 6, 5]);
    await openRecord(page, { format: 1, game: 'ludo', options: {}, first: 'red', moves: [], seats: COMPUTERS });
    await button(page, 'Roll').click();
    await expect(status(page)).toContainText(/Blue.*Red rolls next/);
    await sweep(page, 'ludo round');
    const { record, dice, view } = gameBefore({}, (view) => view.moves.some((move) => isLastPawn(view, move)));
    const last = view.moves.find((move) => isLastPawn(view, move)).move;
    await sweepResult(page, 'ludo result', { ...withMoves(record, `roll:${dice}`, last), seats: COMPUTERS });
  });

  test('at the analysis table of the block', async ({ page }) => {
    const hidden = { view: 'memory', seats: { red: { name: 'Zoé' }, black: { level: 1 } } };
    await openRecord(page, blockRecord({ mode: 'capture' }, `${OPENING} ${'b1 '.repeat(12)}`, hidden));
    await press(page, 'Review');
    await expect(status(page)).toContainText('Zoé started');
    await sweep(page, 'story');
    await page.locator('.listed-flag').last().click();
    await expect(status(page)).toContainText('Better');
    await sweep(page, 'flag');
    await press(page, 'Edit');
    await expect(page.locator('.place .verdict')).toHaveCount(9);
    await sweep(page, 'editing');
    for (const [options, moves] of [
      [{ mode: 'majority', turning: true, noRepeat: true, pegs: 22 }, `${OPENING} a1 left`],
      [{ mode: 'solitaire', goal: 'r.b......' }, DEAL],
    ] as const) {
      await openRecord(page, blockRecord(options, moves));
      await fromMenu(page, 'Analyse');
      await expect(status(page)).toContainText(/With best play|can be solved/);
      await sweep(page, `verdicts of ${options.mode}`);
    }
  });

  test('at the analysis table of Ludo', async ({ page }) => {
    const { record, dice, view } = gameBefore({}, (view) => view.moves.some((move) => isLastPawn(view, move)));
    const last = view.moves.find((move) => isLastPawn(view, move)).move;
    await openRecord(page, { ...withMoves(record, `roll:${dice}`, last), seats: COMPUTERS });
    await press(page, 'Review');
    await expect(status(page)).toContainText('luckiest roll');
    await sweep(page, 'ludo story');
    await press(page, 'Key move');
    await sweep(page, 'ludo flag');
    await press(page, 'Step');
    await sweep(page, 'ludo chances');
  });

  for (const game of ['foldalatti', 'ludo']) {
    test(`in the longest step of each kind in the lessons of ${game}`, async ({ page }) => {
      const lengthOf = (key: string): number => key.split('.').reduce((texts, part) => texts[part], german).length;
      const steps = COURSE_LESSONS.filter((id) => COURSE[id].record.game === game)
        .flatMap((id) =>
          COURSE[id].steps.map(({ say, task }, index, all) => {
            return { id, index, length: lengthOf(say), kind: index === all.length - 1 ? 'last' : task.type };
          }),
        )
        .sort((one, other) => one.length - other.length);
      await openPage(page);
      for (const [kind, { id, index }] of new Map(steps.map((step) => [step.kind, step]))) {
        const progress = JSON.stringify({ version: 1, state: { reached: { [id]: index } } });
        await page.evaluate((text) => localStorage.setItem('foldalatti.lessons', text), progress);
        await openPage(page, `#${lessonAddress(id)}`);
        await expect(page.locator('.header progress')).toHaveAttribute('value', String(index + 1));
        await sweep(page, `${game} lesson ${kind}`);
      }
    });
  }

  for (const passage of ['foldalatti/seeing', 'foldalatti/compared', 'foldalatti/pattern-both', 'ludo/split']) {
    test(`in the rules, at ${passage}`, async ({ page }) => {
      await openPage(page, `#rules/${passage}`);
      await sweep(page, `rules ${passage.replace('/', ' ')}`);
    });
  }

  test('in the rules’ contents', async ({ page }) => {
    await openPage(page, '#rules');
    await press(page, 'Contents');
    await sweep(page, 'rules contents');
  });

  test('in a puzzle and a drill', async ({ page }) => {
    await openPage(page, '#puzzle/pattern-both/1');
    await press(page, 'Hint');
    await sweep(page, 'puzzle');
    await openPage(page, '#drills');
    await sweep(page, 'drill');
    await button(page, 'Start').click();
    await expect(page.locator('.answer')).toHaveCount(3);
    await sweep(page, 'drill question');
    await page.locator('.answer').first().click();
    await expect(button(page, 'Next')).toBeVisible();
    await settled(page);
    await sweep(page, 'drill answer');
  });

  test.describe('without WebGL', () => {
    test.use({ flat: true });

    test('on the flat boards', async ({ page }) => {
      await sweepRecord(page, 'flat block', blockRecord({ mode: 'capture' }, OPENING));
      const { record, dice } = gameBefore({}, ({ moves }) => moves.length > 1);
      await sweepRecord(page, 'flat ludo', withMoves(record, `roll:${dice}`));
    });
  });
});
