import { makeLinkHash } from '../../src/rules/record/link.ts';
import { button, currentRecord, player, press, push, status } from '../browser/block.ts';
import { expect, followLink, openPage, openRecord, settled, test } from '../browser/fixtures.ts';
import { blockRecord, OPENING } from '../rules/foldalatti/games.ts';

const AGAINST_PERFECT = { seats: { black: { level: 4 } } };
const movesPlayed = async (page) => (await currentRecord(page)).moves.length;

test('a computer is chosen, answers, and undo goes back to the person’s choice', async ({ page }) => {
  const workers = [];
  page.on('worker', (worker) => workers.push(worker));
  await openPage(page);
  await button(page, 'Play').click();
  await player(page, 'Black', 'Computer').check();
  await page.getByRole('radio', { name: 'Perfect' }).check();
  await page.getByRole('radio', { name: 'See-through, easier' }).check();
  await press(page, 'Start');
  await expect(status(page)).toContainText('Red, pick an empty hole');
  await expect(button(page, 'Cutaway')).toHaveAttribute('aria-pressed', 'true');
  const before = await movesPlayed(page);
  await page
    .getByRole('button', { name: /, empty/ })
    .first()
    .click();
  await settled(page);
  expect(await movesPlayed(page)).toBe(before + 2);
  await press(page, 'Undo');
  expect(await movesPlayed(page)).toBe(before);

  // Undo in mid-thought, and then another game: the worker, and so its tables, last through both.
  await followLink(
    page,
    await makeLinkHash(blockRecord({ mode: 'capture', noRepeat: true }, `${OPENING} b1`, AGAINST_PERFECT)),
  );
  await expect.poll(() => movesPlayed(page)).toBe(10);
  await settled(page);
  await page.keyboard.press('5');
  await expect.poll(() => movesPlayed(page)).toBeGreaterThan(10);
  await page.keyboard.press('u');
  await followLink(page, await makeLinkHash(blockRecord({ mode: 'majority' }, OPENING, AGAINST_PERFECT)));
  await expect(page.locator('.goal')).toContainText('Majority');
  await settled(page);
  expect([await movesPlayed(page), workers.length]).toEqual([10, 1]);
});

test('a hint lights its move and says why; the review flags the move that threw the win away', async ({ page }) => {
  await openRecord(page, blockRecord({ mode: 'majority' }, `${OPENING} b1`));
  await push(page, 'b1');
  await button(page, 'Hint').click();
  await expect(status(page)).toContainText('Hint: Look. Look now, and you win.');
  await expect(button(page, 'Look')).toBeFocused();
  await push(page, 'b1');
  await openRecord(page, blockRecord({ mode: 'capture' }, `${OPENING} a1 a1`));
  await button(page, 'Hint').click();
  await expect(page.getByRole('button', { name: /, lit$/ })).toHaveCount(1);
  await openRecord(page, blockRecord({ mode: 'majority' }, `${OPENING} b1 b1 look`));
  await press(page, 'Review');
  await button(page, 'Key move').click();
  await expect(status(page)).toContainText(/Move 11: .*Red threw the draw away.*Better: /);
  await expect(page.locator('.move-list li:has(> .listed-flag[aria-current]) > .listed-move')).toContainText(
    /^11 near centre/,
  );
  await expect(page.getByRole('slider')).toHaveValue('10');
});
