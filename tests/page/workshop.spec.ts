import { expect, openPage, test } from '../browser/fixtures.ts';

const ADDRESS = '#class/build';
const sheets = (page) => page.getByRole('dialog').locator('.sheet');
const row = (page, name) => page.getByRole('dialog').locator('tr').filter({ hasText: name });

test('the plans follow the diameter, and say what a builder must know', async ({ page }) => {
  await openPage(page, ADDRESS);
  await expect(sheets(page)).toHaveCount(5);
  for (const words of ['sizes are ours', 'Nobody has built one', 'choking hazard for children under three']) {
    await expect(sheets(page).first()).toContainText(words);
  }
  await expect(row(page, 'Block')).toContainText(/100\s×\s100\s×\s60\smm/);
  await page.getByLabel('Dowel diameter').fill('10');
  await expect(row(page, 'Block')).toContainText(/64\s×\s64\s×\s39\smm/);
  await expect(sheets(page).nth(2)).toContainText(/the bit that is nearest to 10\smm/);
});

test('a diameter that will not do is explained, and leaves no plans to print', async ({ page }) => {
  await openPage(page, ADDRESS);
  for (const [typed, why] of [
    ['30', /not fit the page.*6\smm to 26\smm/],
    ['4', /too small to handle/],
    ['thick', /such as 15\.9/],
  ]) {
    await page.getByLabel('Dowel diameter').fill(typed);
    await expect(page.getByRole('alert')).toContainText(why);
    await expect(page.locator('.printed .sheet')).toHaveCount(1);
  }
  await page.getByLabel('Dowel diameter').fill('12');
  await expect(page.getByRole('alert')).toHaveCount(0);
  await expect(page.locator('.printed .sheet')).toHaveCount(5);
});

test('the leaflet gives each way to play its own rules', async ({ page }) => {
  await openPage(page, ADDRESS);
  await expect(row(page, 'Capture')).toContainText(
    /opponent’s: your captive\sown: goes back\s*no\s*The first to have 5 /,
  );
  await expect(row(page, 'Knockout')).toContainText(/opponent’s: is out\sown: goes back\s*no/);
  await expect(row(page, 'Final count')).toContainText(/count\s*is out\s*no/);
  await expect(row(page, 'Top and bottom')).toContainText(/goes back\s*yes\s*At least 3 /);
  for (const words of ['the 20 red pegs', 'The first 9 pegs', '200 turns', '7 captives win', 'Set up with 12 pegs']) {
    await expect(sheets(page).last()).toContainText(words);
  }
});

test.describe('in a German browser', () => {
  test.use({ locale: 'de-DE' });

  test('a decimal comma is read and written', async ({ page }) => {
    await openPage(page, ADDRESS);
    await page.getByLabel('Durchmesser des Rundstabs').fill('12,7');
    await expect(row(page, 'Dein Rundstab')).toContainText(/Ø\s12,7\s×\s16\smm/);
  });
});
