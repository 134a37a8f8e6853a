import { blockRecord, OPENING } from '../rules/foldalatti/games.ts';
import { button, hole, press, push, status } from './block.ts';
import { expectFewDrawCallsThenRest, watchDrawing } from './drawing.ts';
import { expect, openPage, openRecord, settled, test, WIDE } from './fixtures.ts';

test.describe('with motion', () => {
  test.use({ contextOptions: { reducedMotion: 'no-preference' } });

  test('a push made before Rapier is there still plays out', WIDE, async ({ page }) => {
    await page.route(/rapier/, () => {});
    await openPage(page);
    await push(page, 'b2 b2 b2 b2');
    await expect(status(page)).toContainText('A red peg fell out.');
  });

  test(
    'a full Clear in X-ray takes at most 40 draw calls a frame, and then no frame is drawn',
    WIDE,
    async ({ page }) => {
      await page.addInitScript(watchDrawing);
      await openPage(page);
      await page.keyboard.type('123456789'.repeat(3));
      await press(page, 'Cutaway');
      await press(page, 'X-ray');
      await press(page, 'Clear');
      await expect(status(page)).toContainText('27 pegs');
      await expectFewDrawCallsThenRest(page);
    },
  );
});

for (const quality of ['cheap', 'fine']) {
  test.describe(`in the ${quality} tier`, () => {
    test.use({ quality, viewport: { width: 480, height: 400 } });

    test(
      'every peg on the table takes at most 40 draw calls, and no frame is drawn at rest',
      quality === 'cheap' ? {} : WIDE,
      async ({ page }) => {
        await page.addInitScript(watchDrawing);
        await openRecord(page, blockRecord({ mode: 'capture', pegs: 30 }, `${OPENING} ${OPENING} ${OPENING} a1 b1`));
        await button(page, 'X-ray').click();
        await hole(page, 'b2').hover();
        await settled(page);
        await expectFewDrawCallsThenRest(page);
      },
    );
  });
}
