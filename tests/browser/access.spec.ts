import german from '../../src/words/languages/de.ts';
import english from '../../src/words/languages/en.ts';
import hungarian from '../../src/words/languages/hu.ts';
import { blockRecord, OPENING } from '../rules/foldalatti/games.ts';
import { expectAccessible, tabTo } from './accessible.ts';
import { button, hole, player, press, push, status } from './block.ts';
import { expect, openPage, openRecord, settled, takeAwayWebGl, test, WIDE } from './fixtures.ts';
import { layoutFaults } from './layoutFaults.ts';
import { gameBefore } from './ludoGames.ts';

const ALMOST_WON = blockRecord({ mode: 'capture' }, `${OPENING} ${'b1 '.repeat(11)}`);
const PHONE = { width: 360, height: 640 };

test('Capture is started, and from a link won, by keyboard alone', async ({ page }) => {
  await openPage(page);
  await tabTo(page, button(page, 'Play'));
  await page.keyboard.press('Enter');
  await tabTo(page, button(page, 'Start'));
  await page.keyboard.press('Enter');
  // The lot may let the computer begin.
  await expect(status(page)).toContainText(/Red, pick an empty hole\. [89] to fill/);

  await openRecord(page, ALMOST_WON);
  await tabTo(page, hole(page, 'b2'));
  await page.keyboard.press('ArrowDown');
  await expect(hole(page, 'b1')).toBeFocused();
  await page.keyboard.press('Enter');
  await expect(status(page)).toContainText('wins, with 5 captives');
});

test('a dialog holds the focus, and hands it back', async ({ page }) => {
  await takeAwayWebGl(page);
  await openPage(page);
  await tabTo(page, button(page, 'Learn'));
  await page.keyboard.press('Enter');
  await expect(page.getByRole('dialog')).toBeVisible();
  for (const key of [...Array(8).fill('Tab'), ...Array(8).fill('Shift+Tab')]) {
    await page.keyboard.press(key);
    await expect(page.locator('dialog :focus')).toHaveCount(1);
  }
  await page.keyboard.press('Escape');
  await expect(button(page, 'Learn')).toBeFocused();
});

for (const viewport of [PHONE, { width: 640, height: 360 }]) {
  test(
    `at ${viewport.width}×${viewport.height} the opponent, Start and a far hole’s refusal are in sight`,
    viewport === PHONE ? {} : WIDE,
    async ({ page }) => {
      await page.setViewportSize(viewport);
      await openPage(page);
      await button(page, 'Play').click();
      await expect(player(page, 'Black', 'Computer')).toBeInViewport({ ratio: 1 });
      await expect(button(page, 'Start')).toBeInViewport({ ratio: 1 });
      await player(page, 'Black', 'A person').check();
      await press(page, 'Start');
      await push(page, 'a3 a3');
      await expect(page.getByRole('alert')).toBeInViewport({ ratio: 1 });
    },
  );
}

const VISITORS = [
  { locale: 'en-GB', texts: english, flat: true, details: {} },
  { locale: 'en-GB', texts: english, flat: false, details: WIDE },
  { locale: 'hu-HU', texts: hungarian, flat: true, details: WIDE },
  { locale: 'de-DE', texts: german, flat: true, details: WIDE },
];

for (const { locale, texts, flat, details } of VISITORS) {
  test.describe(`${locale}, on a phone, ${flat ? 'flat' : 'in 3D'}`, details, () => {
    test.use({ locale, viewport: PHONE, flat });
    const words = texts.page;
    const named = (page, name) => page.getByRole('button', { name, exact: true }).last();

    async function check(page, screen) {
      await settled(page);
      await expectAccessible(page, screen);
      expect.soft((await layoutFaults(page)).cut, `cut off in ${screen}`).toEqual([]);
    }

    /** With every fold open. */
    async function checkDialog(page, title, shows = '.dialog-body') {
      const dialog = page.getByRole('dialog', { name: title });
      await expect(dialog.locator(shows).first()).toBeAttached();
      await dialog.evaluate((element) => {
        for (const fold of element.querySelectorAll('details')) {
          fold.open = true;
        }
      });
      await check(page, title);
    }

    /** From the goal, with every fold open. */
    async function checkRules(page) {
      await page.locator('.goal').click();
      await expect(page.locator('.stills').first()).toBeAttached();
      await page.locator('.rules details').evaluateAll((folds) => folds.map((fold) => fold.setAttribute('open', '')));
      await check(page, words.rules);
      await page.keyboard.press('Escape');
      await settled(page);
    }

    async function checkFromMenu(page, titles) {
      await named(page, words.menu.title).click();
      for (const title of titles) {
        await button(page.getByRole('dialog'), title).click();
      }
      await checkDialog(page, titles.at(-1));
      await page.keyboard.press('Escape');
    }

    test('free play, the choosers and the lessons have no axe violation and nothing cut off', async ({ page }) => {
      await openPage(page, '#game=cut');
      await check(page, 'free play, with an error');
      await named(page, words.dismiss).click();
      await named(page, words.play).click();
      await named(page, texts.block.chooser.moreModes).click();
      await page.getByRole('radio', { name: texts.page.chooser.computer, exact: true }).first().check();
      for (const mode of ['patternBelow', 'solitaire']) {
        await page
          .getByRole('radio', { name: new RegExp(`^${texts.block.mode[mode].name}`) })
          .first()
          .check();
        await checkDialog(page, words.play);
      }
      await page.getByRole('radio', { name: words.game.ludo.name }).check();
      await checkDialog(page, words.play, '.ludo-foot');
      await page.keyboard.press('Escape');
      await named(page, words.learn).click();
      await checkDialog(page, words.learn);
      for (const lesson of ['learnBlock', 'learnLudo']) {
        await button(page.getByRole('dialog'), texts.lesson[lesson].name).first().click();
        await expect(page.getByRole('heading', { name: texts.lesson[lesson].name })).toBeVisible();
        await check(page, lesson);
        await named(page, texts.lesson.leave).click();
      }
    });

    test('a game on the block, its end, its analysis and its dialogs have none either', async ({ page }) => {
      await openRecord(page, blockRecord({ mode: 'solitaire', goal: 'r.b......' }));
      await check(page, 'Solitaire');
      await openRecord(page, ALMOST_WON);
      await check(page, 'a game');
      await named(page, words.menu.title).click();
      await checkDialog(page, words.menu.title);
      await page.keyboard.press('Escape');
      await checkRules(page);
      const { saves, settings, position, menu } = words;
      for (const titles of [[menu.help, position], [menu.sharing], [saves.title], [settings.title], [menu.help]]) {
        await checkFromMenu(page, titles);
      }
      await openRecord(page, { ...ALMOST_WON, moves: [...ALMOST_WON.moves, 'b1'] });
      await check(page, 'an ending');
      await named(page, words.result.review).click();
      await expect(page.getByRole('slider')).toBeVisible();
      await check(page, 'an analysis');
      await page.locator('.listed-flag').first().click();
      await expect(page.locator('.hole .verdict')).toHaveCount(9);
      await check(page, 'a flagged move');
      await page.locator('.toolbar .tool').last().click();
      await expect(page.locator('.place .verdict')).toHaveCount(9);
      await check(page, 'the editor');
    });

    test('a game of Ludo, its rules and the flat boards have none either', async ({ page }) => {
      const { record, dice } = gameBefore(
        { dice: 'split' },
        ({ moves }) => new Set(moves.map(({ pawn }) => pawn)).size > 1,
      );
      const choosing = { ...record, moves: [...record.moves, `roll:${dice}`] };
      await openRecord(page, choosing);
      await check(page, 'Ludo');
      await checkRules(page);
      await takeAwayWebGl(page);
      for (const game of [choosing, ALMOST_WON]) {
        await openRecord(page, game);
        await check(page, `${game.game} without WebGL`);
      }
    });
  });
}
