import { blockRecord, OPENING } from '../rules/foldalatti/games.ts';
import { expectAccessible } from './accessible.ts';
import { button, fromMenu, hole, push, status } from './block.ts';
import { tablePicture } from './drawing.ts';
import { expect, openPage, openRecord, settled, takeAwayWebGl, test, WIDE } from './fixtures.ts';
import { gameBefore } from './ludoGames.ts';

/** Red's next push in the near centre wins. */
const almostWon = () => blockRecord({ mode: 'capture' }, `${OPENING} ${'b1 '.repeat(11)}`);

/** The size in pixels of the smallest text that shows within some elements. */
function smallestText(page, selector) {
  return page.locator(selector).evaluateAll((elements) =>
    Math.min(
      ...elements
        .flatMap((element) => [element, ...element.querySelectorAll('*')])
        .filter((element) => [...element.childNodes].some((node) => node.nodeType === 3 && node.data.trim()))
        .filter((element) => element.checkVisibility() && !element.closest('svg'))
        .map((element) => Number.parseFloat(getComputedStyle(element).fontSize)),
    ),
  );
}

const brightness = ({ data }) => data.reduce((sum, value) => sum + value, 0) / data.length;

test('text is at least 13 px on a phone and 20 px on a large screen, and Large text adds a quarter', async ({
  page,
}) => {
  await takeAwayWebGl(page);
  await page.setViewportSize({ width: 360, height: 640 });
  for (const record of [
    gameBefore({}, () => true).record,
    almostWon(),
    blockRecord({ mode: 'finalBoth' }, OPENING, { view: 'memory' }),
  ]) {
    await openRecord(page, record);
    expect(await smallestText(page, 'main')).toBeGreaterThanOrEqual(13);
  }
  for (const dialog of ['Play a new', 'Learn']) {
    await fromMenu(page, dialog);
    await expect(page.getByRole('dialog').getByRole('button', { name: /^Settings/ })).toHaveCount(0);
    await expect(page.getByRole('dialog')).toBeVisible();
    expect(await smallestText(page, 'dialog'), dialog).toBeGreaterThanOrEqual(13);
    await page.keyboard.press('Escape');
  }
  await fromMenu(page, 'Rules');
  await expect(page.locator('.rules')).toBeVisible();
  expect(await smallestText(page, 'main'), 'Rules').toBeGreaterThanOrEqual(13);
  await page.keyboard.press('Escape');
  await settled(page);
  await page.setViewportSize({ width: 1920, height: 1080 });
  expect(await smallestText(page, '.seat, .status')).toBeGreaterThanOrEqual(20);
  await fromMenu(page, 'Settings');
  await page.getByLabel('Large text').check();
  expect(await smallestText(page, '.seat, .status')).toBeGreaterThanOrEqual(25);
});

test('the evening theme follows the device and passes axe, and the setting overrules it', WIDE, async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await page.emulateMedia({ colorScheme: 'dark' });
  await openRecord(page, almostWon());
  await push(page, 'b1');
  await expectAccessible(page, 'a result');
  const evening = brightness(await tablePicture(page));
  await fromMenu(page, 'Play a new');
  await expect(button(page, 'Start')).toBeVisible();
  await expectAccessible(page, 'the chooser');
  await page.keyboard.press('Escape');
  await fromMenu(page, 'Settings');
  await page.getByLabel('Number the holes').check();
  await expectAccessible(page, 'the settings');
  await page.getByRole('radio', { name: 'Day' }).check();
  await page.keyboard.press('Escape');
  expect(brightness(await tablePicture(page))).toBeGreaterThan(evening + 10);
  expect(await hole(page, 'a1').evaluate((element) => getComputedStyle(element, '::before').content)).toBe('"1"');
});

test('no swipe pulls the page to refresh', WIDE, async ({ page }) => {
  await openPage(page);
  // Whatever a swipe starts on, what it does not scroll there ends up here.
  for (const outermost of ['html', 'body']) {
    await expect(page.locator(outermost)).toHaveCSS('overscroll-behavior-y', 'none');
  }
});

test('Settings offers the full screen', async ({ page }) => {
  await takeAwayWebGl(page);
  await openRecord(page, almostWon());
  await fromMenu(page, 'Settings', 'Full screen');
  await page.waitForFunction(() => document.fullscreenElement !== null);
});

test.describe('with motion', () => {
  test.use({ contextOptions: { reducedMotion: 'no-preference' }, viewport: { width: 480, height: 480 } });

  test('a win takes the camera to the captives, and the card comes afterwards', WIDE, async ({ page }) => {
    await openRecord(page, almostWon());
    const home = await hole(page, 'b2').boundingBox();
    await page.evaluate((width) => {
      const watch = () => {
        const zoomed = document.querySelector('[data-place="b2"]').offsetWidth > width * 1.2;
        window.closeUpCameFirst ||= zoomed && !document.querySelector('.result');
        return window.closeUpCameFirst || requestAnimationFrame(watch);
      };
      watch();
    }, home.width);
    await page.keyboard.press('2');
    await expect(status(page)).toContainText('Red wins');
    await settled(page);
    await expect(button(page, 'Rematch')).toBeVisible();
    expect(await page.evaluate('closeUpCameFirst')).toBe(true);
  });
});
