import { readFileSync } from 'node:fs';
import { fromMenu } from './block.ts';
import { expect, openPage, test, WIDE } from './fixtures.ts';

const { storage } = JSON.parse(readFileSync(new URL('stored/format1.json', import.meta.url), 'utf8'));

// All else that is stored is in tests/page.
test('the settings of format 1 are kept', WIDE, async ({ page }) => {
  await openPage(page);
  await page.evaluate((items) => Object.assign(localStorage, items) && sessionStorage.clear(), storage);
  await openPage(page);
  await fromMenu(page, 'Settings');
  await expect(page.getByRole('checkbox', { name: 'Sound' })).not.toBeChecked();
});
