import { push, status } from '../browser/block.ts';
import { expect, openRecord, test } from '../browser/fixtures.ts';
import { blockRecord, OPENING } from '../rules/foldalatti/games.ts';

test('without WebGL the block is a flat board, on which a game is won', async ({ page }) => {
  await openRecord(page, blockRecord({ mode: 'capture' }, `${OPENING} ${'b1 '.repeat(11)}`));
  await expect(page.getByText('no 3D graphics (WebGL)')).toBeVisible();
  await expect(page.locator('.hole .peg')).toHaveCount(11);
  await push(page, 'b1');
  await expect(status(page)).toContainText('wins, with 5 captives');
});
