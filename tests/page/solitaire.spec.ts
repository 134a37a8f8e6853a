import { makeLinkHash } from '../../src/rules/record/link.ts';
import { button, currentRecord, hole, push, status } from '../browser/block.ts';
import { expect, followLink, openRecord, test } from '../browser/fixtures.ts';
import { blockRecord, OPENING } from '../rules/foldalatti/games.ts';

const DEAL = `${OPENING} a1 a1 b1`.replaceAll(/\w+/g, 'red:$&');
const solitaire = (view) => blockRecord({ mode: 'solitaire', goal: 'r.b......' }, DEAL, { view });

test('a Solitaire’s hint is what a press on its hole plays', async ({ page }) => {
  await openRecord(page, blockRecord({ mode: 'solitaire', goal: '..b......' }, DEAL, { view: 'open' }));
  await button(page, 'Hint').click();
  await expect(status(page)).toContainText('Hint: Black, near right');
  await push(page, 'c1');
  expect((await currentRecord(page)).moves.at(-1)).toBe('black:c1');
  await hole(page, 'a3').focus();
  await page.keyboard.press('h');
  await expect(hole(page, 'c1'), 'so is Enter, wherever the focus was').toBeFocused();
  await page.keyboard.press('Enter');
  await expect.poll(async () => (await currentRecord(page)).moves.slice(12).join()).toMatch(/^black:c1,\w+:c1$/);

  await followLink(page, await makeLinkHash(solitaire('memory')));
  await expect(status(page), 'a hidden one that is sent shows its deal').toContainText('Watch and remember');
});
