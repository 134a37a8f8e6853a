import AxeBuilder from '@axe-core/playwright';
import { PNG } from 'pngjs';
import { blockRecord, OPENING } from '../rules/foldalatti/games.ts';
import { button, centreOf, currentRecord, hole, press, push, status } from './block.ts';
import { expectAtMost, MOST_CONTROLS, moveView } from './controls.ts';
import { differingPixels, expectFewDrawCallsThenRest, tablePicture, watchDrawing } from './drawing.ts';
import { expect, openPage, openRecord, settled, takeAwayWebGl, test, WIDE } from './fixtures.ts';

const passage = (page, slug) => page.locator(`[data-section="${slug}"]`);

async function scrollTo(page, slug) {
  await passage(page, slug).evaluate((section) => section.scrollIntoView());
  await expect(passage(page, slug)).toHaveAttribute('aria-current', 'true');
  await settled(page);
}

/** How far down the bore the red peg is drawn, from 0 to 1, or null if there is none. */
async function redIn(page) {
  const box = await hole(page, 'b2').boundingBox();
  const { data, width, height } = PNG.sync.read(await page.screenshot({ clip: box, scale: 'css' }));
  const rows = Array.from({ length: height }, (_, row) => row).filter((row) => {
    const [red, green] = data.subarray((row * width + Math.round(width * 0.35)) * 4);
    return red > 110 && red > green * 2.6;
  });
  return rows.length > 5 ? (rows[0] + rows.at(-1)) / 2 / height : null;
}

test('a snug peg stays where it is dragged to, a loose one falls through, and then nothing is drawn', async ({
  page,
}) => {
  await page.addInitScript(watchDrawing);
  await openPage(page, '#rules');
  const atTop = await redIn(page);
  const box = await hole(page, 'b2').boundingBox();
  const [x] = await centreOf(hole(page, 'b2'));
  await page.mouse.move(x, box.y + box.height * atTop);
  await page.mouse.down();
  await page.mouse.move(x, box.y + box.height * (atTop + 0.4), { steps: 6 });
  await page.mouse.up();
  await page.mouse.move(0, 0);
  await settled(page);
  expect(await redIn(page)).toBeCloseTo(atTop + 0.4, 1);

  await passage(page, 'basics').getByRole('slider').fill('2');
  await expect(status(page)).toContainText('falls straight through');
  await expect.poll(() => redIn(page)).toBeNull();
  await scrollTo(page, 'fourth');
  await passage(page, 'fourth').getByRole('slider').fill('28');
  await expect(status(page)).toContainText('the oldest creeps out');
  await expect(page.locator('.peg-age')).toHaveCount(4);
  await settled(page);
  await expectFewDrawCallsThenRest(page);
});

test('leaving brings back the table, and the view of it, as they were', WIDE, async ({ page }) => {
  await openRecord(page, blockRecord({ mode: 'majority' }, OPENING, { view: 'memory' }));
  await moveView(page);
  const before = await tablePicture(page);
  await press(page, 'Rules');
  await expect(page.locator('.rules')).toBeVisible();
  await settled(page);
  await push(page, 'b2');
  await press(page, 'Contents');
  await page.getByRole('radio', { name: /^Ki nevet/ }).check();
  await press(page, 'Bounce');
  await press(page, 'Leave');
  await expect(button(page, 'Reset view')).toBeVisible();
  expect(differingPixels(before, await tablePicture(page))).toBeLessThan(40);
  await push(page, 'b2');
  expect((await currentRecord(page)).moves.join(' ')).toBe(`${OPENING} b2`);
});

for (const game of ['foldalatti', 'ludo']) {
  test(
    `every figure of ${game} follows the text, plays to its end and keeps to few controls`,
    WIDE,
    async ({ page }) => {
      test.slow();
      await page.setViewportSize({ width: 360, height: 640 });
      await openPage(page, `#rules/${game}`);
      for (const slug of await page
        .locator('.passage')
        .evaluateAll((all) => all.map(({ dataset }) => dataset.section))) {
        await scrollTo(page, slug);
        expect(new URL(page.url()).hash).toBe(`#rules/${game}/${slug}`);
        await expect(page.locator('.caption')).not.toBeEmpty();
        const slider = passage(page, slug).getByRole('slider', { name: 'Move by move' });
        if ((await slider.count()) > 0) {
          await slider.fill(await slider.getAttribute('max'));
        }
        await moveView(page);
        // The table of modes is a list, each of whose rows can be picked.
        await (slug === 'compared' || expectAtMost(page, MOST_CONTROLS.anywhere, slug));
      }
    },
  );

  test(`the rules of ${game} print alone, with their diagrams, and pass axe`, WIDE, async ({ page }) => {
    await openPage(page, `#rules/${game}`);
    expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
    const rulings = page.locator('.passage details:has(.ruling)').first();
    await rulings.locator('summary').click();
    await expect(rulings.getByText('Ruling', { exact: true }).first()).toBeVisible();
    const diagram = page.locator('.stills [role="img"]').first();
    await page.evaluate(() => dispatchEvent(new Event('beforeprint')));
    await page.emulateMedia({ media: 'print' });
    await expect(page.locator('canvas')).toBeHidden();
    await expect(page.getByRole('button').or(page.getByRole('slider'))).toHaveCount(0);
    await expect(page.locator('.ruling').last()).toBeVisible();
    expect((await diagram.boundingBox()).height).toBeGreaterThan(50);
    await expect
      .poll(() => page.evaluate(() => document.documentElement.scrollHeight), 'pages, not a scroll box')
      .toBeGreaterThan(2000);
  });
}

test('without WebGL the diagrams stand in the text, and the keyboard’s passage keeps the table', async ({ page }) => {
  await takeAwayWebGl(page);
  await openPage(page, '#rules/foldalatti/capture');
  await expect(passage(page, 'capture').locator('figure').first()).toBeInViewport({ ratio: 0.5 });
  await expect(passage(page, 'capture')).toBeFocused();
  await page.keyboard.press('Tab');
  await page.keyboard.press('Enter');
  await expect(passage(page, 'capture').getByRole('textbox')).toHaveValue(/#rules\/foldalatti\/capture$/);
  const slider = passage(page, 'majority').getByRole('slider');
  await slider.focus();
  await page.keyboard.press('End');
  await expect(status(page)).toContainText('whoever has more pegs underneath wins');
  await expect.poll(() => page.evaluate(() => location.hash)).toBe('#rules/foldalatti/majority');
});

test('the rod that is picked up in a figure has the button that the words name', WIDE, async ({ page }) => {
  await openPage(page, '#rules/foldalatti/turns');
  await expect(button(page.locator('.toolbar'), 'Rod')).toHaveCount(0);
  await page.locator('.rod-spot').click();
  await expect(status(page)).toContainText('Press Rod to put it down');
  await button(page.locator('.toolbar'), 'Rod').click();
  await expect(status(page)).not.toContainText('You hold the rod');
});
