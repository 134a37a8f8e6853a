import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { brotliCompressSync } from 'node:zlib';
import sharp from 'sharp';
import { button, hole } from './block.ts';
import { expect, settled, test, WIDE } from './fixtures.ts';

const MAIN_SCRIPT = /\/start-[^/]*\.js$/;

/** Opens the page while its main script and the physics are held back. Gives how to let the script through. */
async function openSlowly(page) {
  let release: () => void;
  const released = new Promise<void>((resolve) => {
    release = resolve;
  });
  await page.route(/rapier/, () => {});
  await page.route(MAIN_SCRIPT, (route) => released.then(() => route.continue()));
  await page.goto('./', { waitUntil: 'domcontentloaded' });
  await page.locator('.first-picture').evaluate((picture) => picture.decode());
  await page.evaluate(() => document.fonts.ready);
  return release;
}

const boxes = (page) =>
  page.locator('.header > *, .hole, .status, .toolbar').evaluateAll((elements) =>
    elements.flatMap((element) => {
      const { left, top, right, bottom } = element.getBoundingClientRect();
      return [left, top, right, bottom];
    }),
  );

const smallPicture = async (page) =>
  sharp(await page.screenshot())
    .resize(80)
    .removeAlpha()
    .raw()
    .toBuffer();

const gaps = (one, other) => [...one].map((value, index) => Math.abs(value - other[index]));

const SCREENS = [
  { viewport: { width: 360, height: 640 }, locale: 'de-DE', colorScheme: 'light' },
  { viewport: { width: 740, height: 360 }, locale: 'en-GB', colorScheme: 'dark' },
  { viewport: { width: 900, height: 560 }, locale: 'hu-HU', colorScheme: 'light' },
] as const;

for (const screen of SCREENS) {
  test.describe(`at ${screen.viewport.width}×${screen.viewport.height}`, () => {
    test.use(screen);

    test(
      'the live table replaces the first picture without a jump',
      screen === SCREENS[0] ? {} : WIDE,
      async ({ page }) => {
        const release = await openSlowly(page);
        const [places, picture] = [await boxes(page), await smallPicture(page)];
        release();
        await settled(page);
        await expect(page.locator('.first-picture')).toHaveCount(0);
        const livePlaces = await boxes(page);
        expect(livePlaces).toHaveLength(places.length);
        expect(Math.max(...gaps(places, livePlaces))).toBeLessThan(1);
        const changed = gaps(picture, await smallPicture(page)).filter((gap) => gap > 16);
        expect(changed.length / picture.length, 'only the view’s buttons appear').toBeLessThan(0.03);
        expect((await page.locator('[data-place="b3"]').boundingBox()).height).toBeGreaterThan(
          screen.viewport.width < 800 ? 44 : 30,
        );
      },
    );
  });
}

test('presses that come before the script are kept, and an impatient one counts once', async ({ page }) => {
  const release = await openSlowly(page);
  await hole(page, 'a1').click({ clickCount: 3 });
  await hole(page, 'c3').click();
  await button(page, 'Play').click();
  release();
  await expect(page.getByRole('dialog')).toBeVisible();
  await expect(hole(page, 'a1')).toHaveAttribute('aria-label', /red on top/);
  await expect(hole(page, 'c3')).toHaveAttribute('aria-label', /black on top/);
});

test('a main script that fails to load is reported', async ({ page, allowErrors }) => {
  allowErrors(/Failed to (load|fetch)/);
  await page.route(MAIN_SCRIPT, (route) => route.abort());
  await page.goto('./');
  await expect(page.getByRole('link', { name: 'Try again' })).toBeVisible();
});

test.describe('in the largest language, on a wide screen', () => {
  test.use({ locale: 'hu-HU' });

  test('the picture needs at most 60 kB, and the first push 380 kB', async ({ page, baseURL }) => {
    const files = new Set();
    const kilobytes = (skip = /rapier/) =>
      [...files]
        .filter((file) => !skip.test(file))
        .reduce(
          (sum, file) => sum + brotliCompressSync(readFileSync(join(process.env.TEST_SITE_FOLDER, file))).length,
          0,
        ) / 1000;
    page.on('request', (request) => files.add(request.url().slice(baseURL.length) || 'index.html'));
    const release = await openSlowly(page);
    expect(kilobytes(/\/(start|hu)-.*\.js|\.glb/)).toBeLessThan(60);
    release();
    await settled(page);
    await page.locator('[data-place="b2"]').click();
    await page.waitForSelector('.table[aria-busy="false"] .hole[data-latest]');
    const all = kilobytes();
    expect(all).toBeGreaterThan(300);
    expect(all).toBeLessThan(380);
  });
});
