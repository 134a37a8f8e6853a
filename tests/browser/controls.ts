import { expect, settled } from './fixtures.ts';

export const MOST_CONTROLS = { first: 10, hidden: 8, anywhere: 12 };

/**
 * What can be pressed on the page, barred or not, but for holes, pawns, the list of moves, and the passages of the rules
 * other than the one that is being read. A seat's card is no control.
 */
export function controlsOn(page) {
  return page
    .locator(
      'main :is(button, input, select, summary, a[href]):not(.hole, .place, .ludo-pawn, .move-list *, .passage:not([aria-current]) *)',
    )
    .evaluateAll((controls) =>
      controls
        .filter((control) => control.checkVisibility({ visibilityProperty: true }))
        .map((control) => (control.ariaLabel ?? control.textContent).trim()),
    );
}

export async function expectAtMost(page, most, screen) {
  await settled(page);
  const controls = await controlsOn(page);
  expect(controls.length, `${screen} has controls`).toBeGreaterThan(2);
  expect.soft(controls.length, `${screen}: ${controls.join(', ')}`).toBeLessThanOrEqual(most);
}

/** Brings up Reset view. */
export async function moveView(page) {
  await page.keyboard.press('Shift+ArrowLeft');
  await expect(page.locator('.header-slot .round:not([aria-pressed])')).toBeVisible();
  await settled(page);
}

/** Counts with the view moved and, where it can be, the block open. */
export async function expectAtMostWithAll(page, most, screen) {
  await settled(page);
  for (const shut of await page.locator('.inside-tools:not([data-open]) > .tool:not([aria-disabled])').all()) {
    await shut.click();
  }
  await moveView(page);
  await expectAtMost(page, most, screen);
}
