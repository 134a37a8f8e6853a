import { button, hole, press, status } from '../browser/block.ts';
import { expect, openPage, test } from '../browser/fixtures.ts';

const alert = (page) => page.getByRole('alert');

async function openAfter(page, progress, hash) {
  await openPage(page);
  await page.evaluate(
    (state) => localStorage.setItem('foldalatti.lessons', JSON.stringify({ version: 1, state })),
    progress,
  );
  await openPage(page, hash);
}

test('a link that is cut short is called what it is', async ({ page }) => {
  await openPage(page);
  for (const [hash, words] of [
    ['#game=abc', 'That game could not be opened. This link is cut short'],
    ['#puzzle=abc', 'That puzzle could not be opened. This link is cut short'],
    ['#free=rr0-b', 'That position could not be opened. This link is cut short'],
    ['#join=abc', 'This invitation is cut short'],
    ['#tasks=abc', 'This link to a set of tasks is cut short'],
    ['#handin=abc', 'Hand-in'],
  ]) {
    await page.followLink(hash);
    await expect(alert(page)).toContainText(words);
  }
});

test('the position in words begins with the prompt of its own screen', async ({ page }) => {
  await openPage(page);
  for (const [hash, words] of [
    ['#drills', /^Watch the pegs go in/],
    ['#lesson/block', /^Push a peg into the lit hole/],
    ['#editor', /^(Red is to move|With best play)/],
  ]) {
    await page.followLink(hash);
    await expect(page.locator('.prompt')).toContainText(words);
    await page.keyboard.press('p');
    await expect(page.getByRole('dialog').locator('strong')).toContainText(words);
    await page.keyboard.press('Escape');
  }
});

test('a finished lesson is done, and begins anew wherever it was left', async ({ page }) => {
  await openAfter(page, { reached: { learnBlock: 6 }, done: ['learnBlock'] }, '#learn');
  await page.getByText('More lessons on the block').click();
  const card = button(page.getByRole('dialog'), 'The block');
  await expect(card).toContainText(/Done$/);
  await card.click();
  await expect(status(page)).toContainText('Push a peg into the lit hole');
});

test('Ludo’s lesson asks for no roll in a step that has no Roll', async ({ page }) => {
  await openAfter(page, { reached: { learnLudo: 4 } }, '#lesson/ludo');
  await expect(button(page, 'Roll')).toHaveCount(0);
  await page.locator('.ludo-stuck').first().click();
  await expect(alert(page)).toContainText('Press Next to go on');
});

test('a lesson does not blame the hole for the wrong thing in the hand', async ({ page }) => {
  await openAfter(page, { reached: { learnBlock: 4 } }, '#lesson/block');
  await press(page, 'Rod');
  await hole(page, 'a3').click();
  await expect(alert(page)).toContainText('Use the lit hole');
});

test('a puzzle takes back only a wrong move', async ({ page }) => {
  await openPage(page, '#puzzle/capture/3');
  await button(page, 'Take back').click({ force: true });
  await expect(alert(page)).toContainText('Only a wrong move can be taken back.');
});
