import { readFileSync } from 'node:fs';
import { button, expectTops, fromMenu, press, status } from '../browser/block.ts';
import { expect, openPage, test } from '../browser/fixtures.ts';

// Copied from a browser, and never to be rewritten: it stands for what people have stored.
const { link, storage } = JSON.parse(readFileSync(new URL('../browser/stored/format1.json', import.meta.url), 'utf8'));

test('saves, choices, progress and a link of format 1 open whole', async ({ page }) => {
  await openPage(page);
  await page.evaluate((items) => Object.assign(localStorage, items) && sessionStorage.clear(), storage);
  await openPage(page);
  await expectTops(page, { b2: 'red', a1: 'black', c3: null });
  await press(page, 'Redo');
  await expectTops(page, { c3: 'red' });

  await fromMenu(page, 'Saved games');
  await button(page.getByRole('listitem').filter({ hasText: 'Zoé' }), 'Continue').click();
  await expect(button(page, 'Roll')).toHaveAccessibleName('Roll Yellow');

  await fromMenu(page, 'Learn');
  await expect(button(page, 'The block')).toContainText('Continue at step 3');
  await page.keyboard.press('Escape');
  await fromMenu(page, 'Play a new game');
  await expect(page.getByRole('radio', { name: /^Quick/ })).toBeChecked();
  await page.getByRole('radio', { name: /^Földalatti/ }).check();
  await expect(page.getByRole('radio', { name: /^Encircle/ })).toBeChecked();

  await openPage(page, link);
  await expect(status(page)).toContainText('Red pushed at far right');
});

test('a backup of format 1 opens whole, also in a browser where Mute and Play have been pressed', async ({ page }) => {
  const buffer = readFileSync(new URL('../browser/stored/backup1.json', import.meta.url));
  await openPage(page);
  await page.keyboard.press('m');
  await fromMenu(page, 'Play a new game');
  await page.getByRole('radio', { name: /^Three in a row/ }).check();
  await page.keyboard.press('Escape');
  await fromMenu(page, 'Saved games');
  await page
    .locator('input[type=file]')
    .last()
    .setInputFiles({ name: 'all.json', mimeType: 'application/json', buffer });
  await expect(page.getByRole('dialog')).toContainText(
    'New saved games: 1. Taken from it: settings, the choice of game, names, Ludo’s rule set and board, your own house rules, the pegs in free play. Kept as chosen on this device: “Sound”, the way to play Földalatti.',
  );
  await expect(page.getByRole('listitem')).toContainText('Zoé');
  await page.keyboard.press('Escape');
  await expectTops(page, { b2: 'black' });
  await fromMenu(page, 'Play a new game');
  await expect(page.getByRole('textbox').first()).toHaveValue('Zoé');
  await expect(page.locator('summary', { hasText: 'House rules' })).toContainText('Six rolls again');
});
