import { recordLeadingTo } from '../../src/lessons/ludo/positions.ts';
import { blockRecord, OPENING } from '../rules/foldalatti/games.ts';
import { button, centreOf, currentRecord, fromMenu, hole, status } from './block.ts';
import { expect, openRecord, settled, test, WIDE } from './fixtures.ts';
import { carry, INPUT_DEVICES } from './inputDevices.ts';
import { pawnButtons, withMoves } from './ludoTable.ts';

test.use({ hasTouch: true, viewport: { width: 390, height: 700 } });

async function openWithTwoTaps(page, record) {
  await openRecord(page, record);
  await fromMenu(page, 'Settings');
  await page.getByRole('checkbox', { name: /^Two taps/ }).check();
  await page.keyboard.press('Escape');
  await settled(page);
  return async () => (await currentRecord(page)).moves.slice(record.moves.length).join(' ');
}

async function tap(page, locator) {
  await page.touchscreen.tap(...(await centreOf(locator)));
  await settled(page);
}

test('on the block the first tap shows a push or a look, and a drag or a key plays at once', WIDE, async ({ page }) => {
  const newMoves = await openWithTwoTaps(page, blockRecord({ mode: 'majority' }, OPENING, { view: 'memory' }));
  await tap(page, button(page, 'Look'));
  await expect(status(page)).toContainText('again to play: Look');
  await tap(page, hole(page, 'a1'));
  await tap(page, hole(page, 'b2'));
  await expect(status(page)).toContainText('again to play: centre');
  await expect(page.locator('.hole[data-highlighted]')).toHaveAttribute('data-place', 'b2');
  expect(await newMoves()).toBe('');
  await tap(page, hole(page, 'b2'));
  await expect.poll(newMoves).toBe('b2');
  await settled(page);
  await page.keyboard.press('1');
  await settled(page);
  const finger = await INPUT_DEVICES.touch(page);
  await carry(finger, await centreOf(page.locator('[data-grab="black"]')), await centreOf(hole(page, 'c2')));
  await finger.up();
  await expect.poll(newMoves).toMatch(/^b2 a1 [a-c][1-3]$/);
});

test.describe('on the flat board', () => {
  test.use({ flat: true });

  test('the first tap shows a pawn’s move, another pawn or the cloth takes that back, and the second plays it', async ({
    page,
  }) => {
    const position = recordLeadingTo({ red: [3, 15], yellow: [] }, { board: 40, pawns: 2 });
    const newMoves = await openWithTwoTaps(page, withMoves(position, 'roll:2'));
    const [front, back] = await pawnButtons(page).all();
    await tap(page, front);
    await expect(status(page)).toContainText('again to play: move the marked pawn 2 squares');
    await tap(page, page.locator('.gap'));
    await expect(status(page)).not.toContainText('again to play');
    await tap(page, front);
    await tap(page, back);
    await expect(page.locator('.ludo-pointing')).toBeVisible();
    expect(await newMoves()).toBe('');
    await tap(page, back);
    await expect.poll(newMoves).toBe('3+2');
  });
});
