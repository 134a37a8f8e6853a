// "Build your own" on the screen. Its printed pages are measured in tests/wide/workshop.wide.ts.
import type { Page } from '@playwright/test';
import { expectAccessible } from './accessible.ts';
import { button } from './block.ts';
import { expect, openPage, WIDE } from './fixtures.ts';
import { sweep, test } from './layoutSweep.ts';

test.use({ flat: true });

async function openWorkshop(page: Page): Promise<void> {
  await openPage(page, '#class/build');
  await expect(page.getByRole('textbox')).toBeVisible();
}

async function typeTooMuch(page: Page): Promise<void> {
  await page.getByRole('textbox').fill('40');
  await expect(page.getByRole('alert')).toBeVisible();
}

for (const colorScheme of ['light', 'dark'] as const) {
  test(
    `the workshop is accessible in the ${colorScheme} theme`,
    colorScheme === 'dark' ? WIDE : {},
    async ({ page }) => {
      await page.emulateMedia({ colorScheme });
      await page.setViewportSize(colorScheme === 'dark' ? { width: 320, height: 568 } : { width: 1280, height: 720 });
      await openWorkshop(page);
      await expect(page.locator('html')).toHaveAttribute('data-theme', colorScheme);
      await expectAccessible(page, 'the plans');
      for (const control of await page.getByRole('dialog').locator('button, input').all()) {
        const { width, height } = await control.boundingBox();
        expect(Math.min(width, height)).toBeGreaterThanOrEqual(44);
      }
      await typeTooMuch(page);
      await expectAccessible(page, 'a refused diameter');
    },
  );
}

test('Print asks the browser to print the sheets and nothing else', WIDE, async ({ page }) => {
  await openWorkshop(page);
  await page.evaluate(
    () => Object.assign(window, { print: () => document.body.setAttribute('data-asked', '') }) && null,
  );
  await button(page, 'Print').click();
  await expect(page.locator('body')).toHaveAttribute('data-asked');
  await page.emulateMedia({ media: 'print' });
  await expect(page.locator('.printed .sheet:visible')).toHaveCount(5);
  await expect(page.locator('button:visible')).toHaveCount(0);
});

test('nothing in the workshop is cut, covered or out of view', WIDE, async ({ page }) => {
  await openWorkshop(page);
  // This one has the longest figures.
  await page.getByRole('textbox').fill('25.45');
  await sweep(page, 'workshop');
  await typeTooMuch(page);
  await sweep(page, 'workshop refusing');
});
