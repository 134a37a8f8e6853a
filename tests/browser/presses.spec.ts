import { blockRecord, OPENING } from '../rules/foldalatti/games.ts';
import { button, centreOf, currentRecord, fromMenu, hole, press, push, savedGames, status } from './block.ts';
import { expect, followLink, openPage, openRecord, seedDice, settled, takeAwayWebGl, test } from './fixtures.ts';
import { gameBefore, isLastPawn } from './ludoGames.ts';

const CAPTURE = { mode: 'capture' };
const TWO = { players: ['red', 'yellow'] };
const moveCount = async (page) => (await currentRecord(page)).moves.length;
const alert = (page) => page.getByRole('alert');

test.use({ hasTouch: true, viewport: { width: 390, height: 700 } });
test.beforeEach(({ page }) => takeAwayWebGl(page));

/** The page's time passes only between the presses, so that a busy machine cannot stretch their rhythm. */
async function repeat(page, times, gap, pressOnce) {
  await page.clock.pauseAt(Date.now() + 3_600_000 * ++repeat.hours);
  for (let count = 0; count < times; count += 1) {
    await pressOnce();
    await page.clock.runFor(gap);
  }
  await page.clock.resume();
}
repeat.hours = 0;

async function tapRepeatedly(page, locator, times, gap, right = 0) {
  const [x, y] = await centreOf(locator);
  await repeat(page, times, gap, () => page.touchscreen.tap(x + right, y));
}

test.describe('a repeated press', () => {
  test.beforeEach(({ page }) => page.clock.install());

  test('stays with Undo when Redo appears, deletes no save, and goes through no dialog', async ({ page }) => {
    await openRecord(page, blockRecord(CAPTURE, `${OPENING} a1 b1 c1`));
    const { width } = await button(page, 'Undo').boundingBox();
    await tapRepeatedly(page, button(page, 'Undo'), 4, 200, width / 2 - 4);
    expect(await moveCount(page)).toBe(8);

    await page.setViewportSize({ width: 700, height: 700 });
    const filled = await centreOf(hole(page, 'a2'));
    await press(page, 'Undo');
    await button(page, 'Menu').click();
    await expect(page.getByRole('dialog')).toBeVisible();
    await repeat(page, 2, 120, () => page.touchscreen.tap(...filled));
    await expect(page.getByRole('dialog')).toBeHidden();
    await expect(alert(page), 'no push was tried').toHaveCount(0);

    await fromMenu(page, 'Saved games');
    await expect(page.getByRole('listitem')).toContainText('Black to move · 7 moves so far');
    const saved = await savedGames(page);
    await tapRepeatedly(page, button(page, 'Delete'), 2, 120);
    expect(await savedGames(page)).toEqual(saved);
    await button(page, 'Delete for good').click();
    expect(await savedGames(page)).toEqual([]);
    await button(page.getByRole('dialog'), 'Undo').click();
    expect(await savedGames(page)).toEqual(saved);
  });

  test('of Start, while the game is loading, starts one game, which Back leaves', async ({ page }) => {
    await openPage(page);
    await button(page, 'Ludo').tap();
    await expect(button(page, 'Start')).toBeVisible();
    let arrive = null;
    const loading = new Promise((resolve) => {
      arrive = resolve;
    });
    await page.route(/\.js$/, (route) => loading.then(() => route.continue()));
    await page.evaluate(() => {
      const { setItem } = Storage.prototype;
      window.started = new Set();
      Storage.prototype.setItem = function (key, text) {
        key.startsWith('foldalatti.game.') && window.started.add(key);
        setItem.call(this, key, text);
      };
    });
    await tapRepeatedly(page, button(page, 'Start'), 2, 120);
    arrive();
    await expect(button(page, 'Roll')).toBeVisible();
    await settled(page);
    expect(await page.evaluate(() => window.started.size)).toBe(1);
    await page.goBack();
    await expect(button(page, 'Learn')).toBeVisible();
  });

  for (const by of ['finger', 'key']) {
    test(`by ${by} through the winning turn leaves the result up, and a later one starts the rematch`, async ({
      page,
    }) => {
      const { record, dice } = gameBefore(TWO, (view) => view.moves.some((move) => isLastPawn(view, move)));
      await seedDice(page, dice);
      await openRecord(page, record);
      const [x, y] = await centreOf(button(page, 'Roll'));
      const pressOnce = () => (by === 'key' ? page.keyboard.press('Enter') : page.touchscreen.tap(x, y));
      await repeat(page, 12, 330, pressOnce);
      await expect(status(page)).toContainText('wins');
      await expect(button(page, 'Rematch')).toBeFocused();
      await repeat(page, 1, 0, by === 'key' ? pressOnce : () => button(page, 'Rematch').tap());
      await expect(status(page)).toContainText('starts');
      await expect(button(page, 'Roll')).toBeFocused();
    });
  }

  test('of Enter throws no six away, and a double tap on Next stays in the lesson', async ({ page }) => {
    await page.addInitScript(() => {
      const settings = JSON.stringify({ version: 1, state: { forcedMoves: false } });
      window.origin === 'null' || localStorage.setItem('foldalatti.settings', settings);
    });
    await seedDice(page, [6]);
    await openRecord(page, { format: 1, game: 'ludo', options: TWO, first: 'red', moves: [] });
    await repeat(page, 2, 600, () => page.keyboard.press('Enter'));
    expect((await currentRecord(page)).moves).toEqual(['roll:6', 'enter']);

    await followLink(page, '#lesson/ludo40');
    const onward = page.getByRole('button', { name: /^(Next|Skip)$/ });
    await expect(onward).toBeVisible();
    while (await onward.isVisible()) {
      await settled(page);
      await tapRepeatedly(page, onward, 2, 120, -20);
    }
    await expect(button(page, 'Play this now')).toBeVisible();
    expect((await currentRecord(page)).game).toBe('ludo');
  });
});

test('a dialog stays open when its scroll bar is pressed, and an error ends with the next dialog', async ({ page }) => {
  await page.setViewportSize({ width: 640, height: 340 });
  await openRecord(page, blockRecord(CAPTURE, 'a1'));
  await followLink(page, '#game=cut');
  await expect(alert(page)).toContainText('could not be opened');
  await page.keyboard.press('?');
  const dialog = page.getByRole('dialog');
  await expect(dialog.getByRole('heading', { level: 4 }).first()).toHaveText('Földalatti');
  await expect(alert(page)).toHaveCount(0);
  // Headless Chromium draws no scroll bars; a border has the same target.
  await dialog.evaluate((element) => element.style.setProperty('border-right', '15px solid'));
  const { x, y, width } = await dialog.boundingBox();
  await page.mouse.click(x + width - 7, y + 100);
  await expect(dialog).toBeVisible();
});

test('with single keys off, Escape and the arrows still work, and Ludo’s keys are listed first', async ({ page }) => {
  const { record, dice } = gameBefore({ ...TWO, dice: 'split' }, ({ moves }) => {
    const pawns = [...new Set(moves.map(({ pawn }) => pawn))];
    return pawns.length === 2 && pawns.every((pawn) => moves.filter((move) => move.pawn === pawn).length === 3);
  });
  await openRecord(page, { ...record, moves: [...record.moves, `roll:${dice}`] });
  await fromMenu(page, 'Help');
  await expect(page.getByRole('dialog').getByRole('definition').first()).toHaveText('Roll the dice');
  await page.keyboard.press('Escape');
  await fromMenu(page, 'Settings');
  await page.getByRole('checkbox', { name: /^Single-key/ }).uncheck();
  await page.keyboard.press('Escape');
  await page.keyboard.press('ArrowRight');
  await expect(page.locator('.ludo-pawn:focus')).toHaveCount(1);
  await page.keyboard.press('Enter');
  await expect(button(page, 'Move [0-9]').first()).toBeFocused();
  await page.keyboard.press('Escape');
  await expect(button(page, 'Move [0-9]')).toHaveCount(0);
});

test('a computer that has failed can always be tried again', async ({ page, allowErrors }) => {
  allowErrors(/Failed to load/);
  await page.route(/worker-/, (route) => route.abort());
  await openRecord(page, blockRecord(CAPTURE, 'a1', { seats: { black: { level: 1 } } }));
  await expect(alert(page)).toContainText('stopped answering');
  await expect(button(page, 'Dismiss')).toHaveCount(0);
  await page.unrouteAll();
  await button(page, 'Try again').click();
  await expect(status(page)).toContainText('Black computer pushed');
});

test('with storage full, leaving asks first, and making room saves the game', async ({ page }) => {
  await openRecord(page, blockRecord(CAPTURE, 'a1'));
  await page.evaluate(() => {
    const { setItem } = Storage.prototype;
    localStorage.setItem('foldalatti.game.big', 'in the way');
    Storage.prototype.setItem = function (key, text) {
      if (this.getItem('foldalatti.game.big')) {
        throw new DOMException('Full', 'QuotaExceededError');
      }
      setItem.call(this, key, text);
    };
  });
  await push(page, 'b1');
  await fromMenu(page, 'Free play');
  await button(page, 'Stay').click();
  await fromMenu(page, 'Free play');
  await button(page, 'Make room').click();
  await button(page.getByRole('listitem').filter({ hasText: 'damaged' }), 'Delete').click();
  await button(page, 'Delete for good').click();
  await expect(page.getByRole('listitem').first()).toContainText('2 moves so far');
  await button(page, 'Close').click();
  await fromMenu(page, 'Free play');
  await settled(page);
  await expect(button(page, 'Resume')).toBeVisible();
});

test('Continue takes up a game where the computers have got to behind the list', async ({ page }) => {
  await openRecord(page, blockRecord(CAPTURE, '', { seats: { black: { level: 1 } } }));
  await page.keyboard.press('5');
  await fromMenu(page, 'Saved games');
  await expect(page.getByRole('listitem')).toContainText('Red to move · 2 moves so far');
  await press(page, 'Continue');
  expect((await savedGames(page)).map((text) => JSON.parse(text).moves.length)).toEqual([2]);

  await fromMenu(page, 'Play a new game');
  await button(page, 'Start').click();
  await expect(page.locator('.hole:focus'), 'the focus is in the new game').toHaveCount(1);
});

/** Where each place of the toolbar lies. */
const placesIn = (page) =>
  page
    .locator('.toolbar :is(.slot, .tool:not(.slot *))')
    .evaluateAll((tools) =>
      tools.map((tool) => tool.getBoundingClientRect()).map(({ x, y, width }) => [x, y, width].map(Math.round)),
    );

test('no tool moves when a move is undone, a turn is owed, a die is rolled or a lesson goes on', async ({ page }) => {
  async function expectStill(...steps) {
    const before = await placesIn(page);
    expect(before.length).toBeGreaterThan(2);
    for (const step of steps) {
      if (step.startsWith('Help')) {
        await fromMenu(page, ...step.split(' > '));
        await settled(page);
      } else {
        await (step.length === 2 ? push(page, step) : press(page, step));
      }
      expect(await placesIn(page), step).toEqual(before);
    }
  }

  await seedDice(page, [6, 3]);
  for (const width of [390, 900]) {
    await page.setViewportSize({ width, height: 700 });
    await openRecord(page, blockRecord({ mode: 'majority', turning: true }, OPENING, { view: 'open' }));
    await expectStill('a1', 'Turn left', 'Undo', 'Help > Redo', 'Look', 'Go on', 'Cutaway');
    await openPage(page, '#lesson/block');
    await expectStill('Skip', 'Skip', 'Skip', 'Back');
  }
  await openRecord(page, { format: 1, game: 'ludo', options: { ...TWO, dice: 'split' }, first: 'red', moves: [] });
  await expectStill('Roll', 'Undo');
});
