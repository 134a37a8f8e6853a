import { blockRecord, OPENING } from '../rules/foldalatti/games.ts';
import { button, currentRecord, press, push, status } from './block.ts';
import { expect, openRecord, settled, test, WIDE } from './fixtures.ts';

async function expectStep(page, words) {
  await expect(status(page)).toContainText(words);
  await settled(page);
}

test(
  'the rules open from a game, mark their rulings, print alone, and "Show me" keeps the game',
  WIDE,
  async ({ page }) => {
    await openRecord(page, blockRecord({ mode: 'majority' }, OPENING));
    await button(page, 'Rules').click();
    await expect(page.getByRole('dialog').getByText('Ruling', { exact: true }).nth(1)).toBeVisible();
    await page.evaluate(() => dispatchEvent(new Event('beforeprint')));
    await page.emulateMedia({ media: 'print' });
    await expect(page.locator('canvas')).toBeHidden();
    await expect
      .poll(() => page.evaluate(() => document.documentElement.scrollHeight), 'pages, not a scroll box')
      .toBeGreaterThan(1000);
    await page.emulateMedia({ media: null });
    await page.evaluate(() => dispatchEvent(new Event('afterprint')));
    await button(page, 'Show me: Majority').click();
    await expectStep(page, 'Get your colour to the underside');
    await press(page, 'Leave');
    await page.keyboard.press('Escape');
    await push(page, 'b2');
    expect((await currentRecord(page)).moves.join(' ')).toBe(`${OPENING} b2`);
  },
);
