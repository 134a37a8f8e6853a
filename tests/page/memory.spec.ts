import { button, hole, press } from '../browser/block.ts';
import { expect, openRecord, settled, test } from '../browser/fixtures.ts';
import { blockRecord, OPENING } from '../rules/foldalatti/games.ts';

test('a look stays up through a reload, until a person goes on', async ({ page }) => {
  await openRecord(page, blockRecord({ mode: 'majority' }, `${OPENING} a1 a1 b1 b1`, { view: 'memory' }));
  await expect(button(page, 'Look')).toContainText('uses your turn');
  await press(page, 'Look');
  await page.reload();
  await expect(page.getByRole('status')).toContainText('It is 1 each');
  await expect(hole(page, 'a1')).toHaveAccessibleName(/red underneath/);
  await settled(page);
  await press(page, 'Go on');
  await expect(hole(page, 'a1')).not.toHaveAccessibleName(/underneath/);
});
