import german from '../../src/words/languages/de.ts';
import { blockRecord, OPENING } from '../rules/foldalatti/games.ts';
import { button } from './block.ts';
import { expect, openRecord, takeAwayWebGl, test } from './fixtures.ts';
import { cutOff } from './overflow.ts';

test.use({ locale: 'de-AT', viewport: { width: 320, height: 568 } });

test('a German browser gets German, whose long words fit a narrow phone', async ({ page }) => {
  const words = german.page;
  const dialog = page.getByRole('dialog');
  async function checkDialog(shows) {
    await expect(dialog.getByText(shows).first()).toBeAttached();
    await dialog.locator('details').evaluateAll((folds) => folds.map((fold) => fold.setAttribute('open', '')));
    expect.soft(await cutOff(page), shows).toEqual([]);
  }
  async function fromMenu(name) {
    await page.keyboard.press('Escape');
    await button(page, words.menu.title).click();
    await button(dialog, name).click();
  }

  // The words are the same on the flat board, which starts sooner.
  await takeAwayWebGl(page);
  await openRecord(page, blockRecord({ mode: 'topAndBottom' }, OPENING, { seats: { red: { level: 1 } } }));
  await expect(page).toHaveTitle(words.title);
  const manifest = await page.request.get(await page.locator('link[rel="manifest"]').evaluate((link) => link.href));
  expect(await manifest.json()).toMatchObject({ lang: 'de', description: words.description });
  expect.soft(await cutOff(page), 'the game').toEqual([]);

  await button(page, words.menu.title).click();
  await checkDialog(words.settings.modelWritten);
  await button(dialog, words.menu.play).click();
  await button(dialog, german.block.chooser.moreModes).click();
  await checkDialog(german.block.mode.finalBoth.name);
  await page.getByRole('radio', { name: words.game.ludo.name }).check();
  await checkDialog(german.ludo.rule.mustEnter.name);
  for (const [name, shows] of [
    [words.learn, german.learn.drill.title],
    [words.rules, german.guide.legend],
    [words.saves.title, german.backup.title],
    [words.settings.title, words.settings.forcedMoves],
  ]) {
    await fromMenu(name);
    await checkDialog(shows);
  }

  await dialog.locator('h2').evaluate((title) => title.style.setProperty('font-size', '5rem'));
  expect((await cutOff(page)).join(), 'a word that is too wide is found').toContain(words.settings.title);
});
