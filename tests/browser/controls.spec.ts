import { recordOf } from '../../src/puzzles/puzzle.ts';
import { makeLinkHash } from '../../src/rules/record/link.ts';
import { blockRecord, OPENING } from '../rules/foldalatti/games.ts';
import { button, currentRecord, fromMenu, press, push, status } from './block.ts';
import { controlsOn, expectAtMost, expectAtMostWithAll, MOST_CONTROLS, moveView } from './controls.ts';
import { expect, followLink, openPage, openRecord, settled, test, WIDE } from './fixtures.ts';
import { gameBefore, isLastPawn } from './ludoGames.ts';

const { first, hidden, anywhere } = MOST_CONTROLS;
const WON = `${OPENING} ${'b1 '.repeat(12)}`;

/** One game for each toolbar that the rules can ask for. */
const GAMES = [
  ['Capture', { mode: 'capture' }, OPENING],
  ['Majority', { mode: 'majority' }, OPENING],
  ['Encircle', { mode: 'encircle' }, 'a1'],
  ['an owed turn', { mode: 'majority', turning: true }, `${OPENING} a1`],
  ['Capture with turning', { mode: 'capture', turning: true }, `${OPENING} a1 left`],
  ['Solitaire', { mode: 'solitaire', goal: 'r.b......' }, ''],
];

test.use({ viewport: { width: 360, height: 640 } });

/** Puts a game on the table with no reload, which saves starting the scene. */
async function switchTo(page, record) {
  await followLink(page, await makeLinkHash(record));
  await page.waitForFunction(() => location.hash === '');
  await settled(page);
  await expect(page.getByRole('alert'), 'the game has opened').toHaveCount(0);
}

/** Where each control lies, by its name. */
async function placesOf(page) {
  const boxes = await page
    .locator(':is(.header, .toolbar) button')
    .evaluateAll((all) =>
      all.map((one) => [one.ariaLabel ?? one.textContent.trim(), one.getBoundingClientRect().toJSON()]),
    );
  return Object.fromEntries(boxes);
}

test('the first screen has few controls, and those that come later move none', async ({ page }) => {
  await openPage(page);
  await expectAtMost(page, first, 'the first screen');
  await expect(button(page, '(X-ray|Slow push|Reset view|Undo)')).toHaveCount(0);
  const { Ludo, ...before } = await placesOf(page);
  await push(page, 'b2');
  expect((await placesOf(page)).Ludo).toEqual(Ludo);
  await expectAtMostWithAll(page, anywhere, 'free play');
  await expect(button(page, '(X-ray|Slow push|Reset view|Undo)')).toHaveCount(4);
  expect(await placesOf(page), 'Reset view takes turns with Ludo').toMatchObject({ ...before, 'Reset view': Ludo });

  // A button that its own press takes away hands the focus on.
  await button(page, 'Reset view').press('Enter');
  await expect(button(page, 'Reset view')).toHaveCount(0);
  await expect(button(page, 'Menu')).toBeFocused();
  await press(page, 'X-ray');
  await press(page, 'X-ray');
  await expect(button(page, '(X-ray|Slow push)')).toHaveCount(0);
  await expect(button(page, 'Cutaway')).toBeFocused();
  await page.keyboard.press('x');
  await expect(button(page, 'X-ray'), 'its key needs no button').toHaveAttribute('aria-pressed', 'true');
  await page.keyboard.press('x');
  await page.keyboard.press('w');
  await expect(page.getByRole('slider')).toBeVisible();
  await expectAtMostWithAll(page, anywhere, 'a slow push');
});

test('a hidden game has fewer, and none that it never enables', async ({ page }) => {
  await openPage(page);
  for (const [name, options, moves] of GAMES) {
    await switchTo(page, blockRecord(options, moves, { view: 'memory' }));
    const before = await placesOf(page);
    await expectAtMostWithAll(page, hidden, `${name}, hidden`);
    expect((await controlsOn(page)).join()).not.toMatch(/Tip|X-ray|Cutaway|Slow push|Hint|Redo|Free play/);
    expect(await placesOf(page), name).toMatchObject(before);
  }
  await switchTo(page, blockRecord({ mode: 'capture' }, 'a1', { view: 'memory' }));
  await expect(button(page, 'Undo'), 'a slip can be taken back').toBeEnabled();
  await switchTo(page, blockRecord({ mode: 'capture' }, WON, { view: 'memory', seats: { black: { level: 1 } } }));
  await expect(button(page, 'Next level')).toBeVisible();
  await expect(button(page, 'Cutaway')).toBeEnabled();
  await expectAtMostWithAll(page, anywhere, 'the end of a hidden game');
});

test('a see-through game, its end and its review have twelve at most', async ({ page }) => {
  await openPage(page);
  for (const [name, options, moves] of GAMES) {
    await switchTo(page, blockRecord(options, moves));
    await expectAtMostWithAll(page, anywhere, name);
  }
  await switchTo(page, blockRecord({ mode: 'capture' }, WON, { view: 'open', seats: { black: { level: 1 } } }));
  await expect(button(page, 'Next level')).toBeVisible();
  await expect(button(page, 'Now hidden')).toBeVisible();
  await expectAtMostWithAll(page, anywhere, 'a result');
  await press(page, 'Rematch');
  await expectAtMostWithAll(page, anywhere, 'clearing for a rematch');

  const { start } = recordOf('finalBelow', { holes: 'rbr brb rbb bbr r rbb b r b', lost: [11, 9] }).options;
  await switchTo(page, blockRecord({ mode: 'finalBelow', start }, 'c3'));
  await press(page, 'Review');
  await press(page, 'Key move');
  await expect(status(page)).toContainText('Better: near centre');
  await expect(button(page, 'Play on')).toBeVisible();
  await expectAtMostWithAll(page, anywhere, 'a review, at a mistake');
  await press(page, 'Show it');
  await expect(button(page, 'Main line')).toBeVisible();
  await expectAtMostWithAll(page, anywhere, 'a side line');
});

test('the analysis table has twelve at most, whatever tools the rules need', async ({ page }) => {
  await openPage(page);
  for (const [name, options, moves] of GAMES) {
    await switchTo(page, blockRecord(options, moves || 'red:a1'));
    await fromMenu(page, 'Analyse');
    await expect(button(page, 'Key move')).toBeVisible();
    await expectAtMostWithAll(page, anywhere, `the analysis of ${name}`);
  }
});

test('what a phone’s toolbar has no room for is under Help, and keeps its key', async ({ page }) => {
  await openRecord(page, blockRecord({ mode: 'solitaire', goal: 'same' }));
  await push(page, 'b2');
  await press(page, 'Undo');
  await expect(button(page, '(Redo|Tip)')).toHaveCount(0);
  await fromMenu(page, 'Help', 'Redo');
  await expect.poll(async () => (await currentRecord(page)).moves).toEqual(['red:b2']);
  await fromMenu(page, 'Help', 'Tip');
  await expect(page.getByText('Drag to turn it')).toBeVisible();
  await page.keyboard.press('t');
  await expect(button(page, 'Cutaway')).toHaveAttribute('aria-pressed', 'true');
});

test('on the narrowest phone a look takes the room of Hint, which is under Help', async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await openRecord(page, blockRecord({ mode: 'majority' }, OPENING));
  await expect(button(page, 'Hint')).toHaveCount(0);
  await fromMenu(page, 'Help', 'Hint');
  await expect(status(page)).toContainText('Hint:');
  await push(page, 'a1');
  await expect(status(page)).not.toContainText('Hint:');
  await page.keyboard.press('h');
  await expect(status(page)).toContainText('Hint:');
});

test('a game that follows a fall in free play starts without Reset view', WIDE, async ({ page }) => {
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  await openPage(page);
  for (const hole of ['b2', 'b2', 'b2', 'b2']) {
    await push(page, hole);
  }
  await press(page, 'Cutaway');
  await switchTo(page, blockRecord({ mode: 'capture' }, 'b2', { view: 'memory' }));
  await expect(button(page, 'Reset view')).toHaveCount(0);
});

test('a tablet has room for Tip and Redo in every game, within the same limit', async ({ page }) => {
  await page.setViewportSize({ width: 768, height: 500 });
  await openPage(page);
  for (const [name, options, moves] of GAMES) {
    await switchTo(page, blockRecord(options, moves));
    await expectAtMostWithAll(page, anywhere, `${name}, on a tablet`);
    await expect(button(page, '(Tip|Redo)'), name).toHaveCount(2);
  }
});

test('Ludo, its end and its analysis have twelve at most', async ({ page }) => {
  const movesOf = (moves, pawn) => moves.filter((move) => move.pawn === pawn).length;
  const { record, dice } = gameBefore(
    { dice: 'split' },
    ({ moves }) => moves.length > 3 && moves.every(({ pawn }) => movesOf(moves, pawn) === 3),
  );
  await openRecord(page, record);
  await expectAtMostWithAll(page, anywhere, 'Ludo');
  await switchTo(page, { ...record, moves: [...record.moves, `roll:${dice}`] });
  await page.locator('.ludo-pawn').first().press('Enter');
  await expect(button(page, 'Move [0-9]')).toHaveCount(3);
  await expectAtMostWithAll(page, anywhere, 'Ludo, with a pawn picked');
  await fromMenu(page, 'Analyse');
  await expect(page.getByRole('slider')).toBeVisible();
  await page.locator('.ludo-pawn').first().press('Enter');
  await expect(button(page, 'Move [0-9]')).toHaveCount(3);
  await expectAtMostWithAll(page, anywhere, 'the analysis of Ludo, with a pawn picked');

  const isWin = (view) => view.moves.some((move) => isLastPawn(view, move));
  const last = gameBefore({ players: ['red', 'yellow'] }, isWin);
  const { move } = last.view.moves.find((one) => isLastPawn(last.view, one));
  const seats = { [last.view.toMove === 'red' ? 'yellow' : 'red']: { level: 1 } };
  await switchTo(page, { ...last.record, seats, moves: [...last.record.moves, `roll:${last.dice}`, move] });
  await expect(button(page, 'Next level')).toBeVisible();
  await expectAtMostWithAll(page, anywhere, 'the end of Ludo');
  await press(page, 'Review');
  await expect(page.getByRole('slider')).toBeVisible();
  await expectAtMostWithAll(page, anywhere, 'the analysis of Ludo');
});

test('so have each step of a lesson, a puzzle, a drill and the editor', WIDE, async ({ page }) => {
  for (const address of ['#puzzle/majority/1', '#puzzle/solitaire/1', '#drills', '#editor']) {
    await openPage(page, address);
    await expectAtMostWithAll(page, anywhere, address);
  }
  for (const address of ['#lesson/block', '#lesson/capture', '#lesson/ludo']) {
    await openPage(page, address);
    const onward = page.getByRole('button', { name: /^(Skip|Next)$/ });
    for (let step = 1; ; step += 1) {
      await expect(page.locator('.goal')).toContainText(`Step ${step} `);
      await expectAtMostWithAll(page, anywhere, `${address}, step ${step}`);
      if ((await onward.count()) === 0) {
        break;
      }
      await onward.click();
    }
  }
});

for (const locale of ['en-GB', 'de-DE', 'hu-HU']) {
  test.describe(locale, () => {
    test.use({ locale });

    test('the block’s tools stand in one row on a small phone', locale === 'hu-HU' ? {} : WIDE, async ({ page }) => {
      async function expectOneRow(name) {
        const boxes = await page
          .locator('.toolbar .tool')
          .evaluateAll((tools) => tools.map((tool) => tool.getBoundingClientRect().toJSON()));
        expect.soft(new Set(boxes.map(({ top }) => top)).size, name).toBe(1);
        expect
          .soft(Math.min(...boxes.flatMap(({ width, height }) => [width, height])), name)
          .toBeGreaterThanOrEqual(44);
      }
      await openPage(page);
      for (const state of ['the block is chosen', 'Ludo is chosen']) {
        const tops = Object.values(await placesOf(page))
          .filter(({ top }) => top < 200)
          .map(({ top }) => top);
        expect.soft(new Set(tops).size, `the header’s rows while ${state}`).toBe(1);
        await page.locator('.play-buttons .header-slot button').click();
        await expect(page.getByRole('dialog')).toBeVisible();
        await page.keyboard.press('Escape');
        await expect(page.getByRole('dialog')).toHaveCount(0);
      }
      await page.keyboard.press('k');
      await moveView(page);
      await expectOneRow('free play');
      for (const [name, options, moves] of GAMES) {
        await switchTo(page, blockRecord(options, moves));
        await expectOneRow(name);
      }
    });
  });
}
