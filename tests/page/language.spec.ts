import english from '../../src/words/languages/en.ts';
import hungarian from '../../src/words/languages/hu.ts';
import { button } from '../browser/block.ts';
import { expect, openPage, test } from '../browser/fixtures.ts';

test.describe('in a Hungarian browser', () => {
  test.use({ locale: 'hu-HU' });

  test('the page is Hungarian until English is chosen, and the choice is kept', async ({ page }) => {
    await openPage(page);
    await expect(page).toHaveTitle(hungarian.page.title);
    await expect(page.locator('html')).toHaveAttribute('lang', 'hu');
    await button(page, hungarian.page.menu.title).click();
    // Someone who reads no Hungarian finds the name of their own language.
    await page.getByRole('button', { name: 'English' }).click();
    await page.getByRole('radio', { name: 'English' }).check();
    await expect(page.locator('html')).toHaveAttribute('lang', 'en');
    await page.reload();
    await expect(page).toHaveTitle(english.page.title);
    await expect(button(page, 'Learn')).toBeVisible();
  });
});
