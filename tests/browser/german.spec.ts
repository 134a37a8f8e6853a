import { guide } from '../../src/words/languages/de/guide.ts';
import german from '../../src/words/languages/de.ts';
import { blockRecord, OPENING } from '../rules/foldalatti/games.ts';
import { button } from './block.ts';
import { expect, openPage, openRecord, takeAwayWebGl, test, WIDE } from './fixtures.ts';
import { layoutFaults } from './layoutFaults.ts';

test.use({ locale: 'de-AT', viewport: { width: 320, height: 568 } });

test('a German browser gets German, whose long words fit a narrow phone', WIDE, async ({ page }) => {
  const words = german.page;
  const dialog = page.getByRole('dialog');

  // The words are the same on the flat board, which starts sooner.
  await takeAwayWebGl(page);
  await openRecord(page, blockRecord({ mode: 'topAndBottom' }, OPENING, { seats: { red: { level: 1 } } }));
  await expect(page).toHaveTitle(words.title);
  const manifest = await page.request.get(await page.locator('link[rel="manifest"]').evaluate((link) => link.href));
  expect(await manifest.json()).toMatchObject({ lang: 'de', description: words.description });
  expect.soft((await layoutFaults(page)).cut, 'the game').toEqual([]);

  await button(page, words.menu.title).click();
  await button(dialog, words.settings.title).click();
  await expect(dialog.getByText(words.settings.modelWritten)).toBeAttached();

  // The layout's own tests go through the other dialogs.
  await openPage(page, '#rules');
  await expect(page.getByText(guide.legend).last()).toBeAttached();
  await page.locator('.rules details').evaluateAll((folds) => folds.map((fold) => fold.setAttribute('open', '')));
  expect((await layoutFaults(page)).cut, 'the rules').toEqual([]);
});
