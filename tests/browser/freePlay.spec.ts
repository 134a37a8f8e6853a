import { centreOf, drawnColours, expectTops, hole, PLACE_NAMES, press, push, status } from './block.ts';
import { expect, openPage, settled, test, WIDE } from './fixtures.ts';

test.beforeEach(({ page }) => openPage(page));

test.describe('with animation', () => {
  test.use({ contextOptions: { reducedMotion: 'no-preference' } });

  test('30 clicks as fast as they can be sent all count, and Clear empties the block', WIDE, async ({ page }) => {
    const places = Object.keys(PLACE_NAMES);
    const spots = await Promise.all(places.map((place) => centreOf(hole(page, place))));
    await Promise.all(Array.from({ length: 30 }, (_, click) => page.mouse.click(...spots[click % 9])));
    await settled(page);
    await press(page, 'Cutaway');
    await press(page, 'X-ray');
    for (const [index, place] of places.entries()) {
      const latest = index < 3 ? 27 + index : 18 + index;
      const [top, middle] = latest % 2 ? ['black', 'red'] : ['red', 'black'];
      await expect(hole(page, place)).toHaveAccessibleName(
        new RegExp(`${top} on top, ${middle} in the middle, ${top} underneath`),
      );
    }
    await press(page, 'X-ray');
    await press(page, 'Clear');
    await expect(status(page)).toContainText('The rod pushed out 27 pegs.');
    await expectTops(page, Object.fromEntries(places.map((place) => [place, null])));
    expect(await drawnColours(page, places.join(' '))).not.toContain('red');
  });
});

test('a drag that starts on a hole turns the view and pushes nothing', async ({ page }) => {
  const before = await centreOf(hole(page, 'a1'));
  await page.mouse.move(...before);
  await page.mouse.down();
  await page.mouse.move(before[0] + 90, before[1], { steps: 4 });
  await page.mouse.move(before[0] + 12, before[1], { steps: 4 });
  await page.mouse.up();
  await settled(page);
  await expect(page.getByRole('button', { name: /, empty/ })).toHaveCount(9);
  expect(await centreOf(hole(page, 'a1'))).not.toEqual(before);
  await press(page, 'Reset view');
  expect(await centreOf(hole(page, 'a1'))).toEqual(before);
});

test('Tip shows the right colour under the right hole', async ({ page }) => {
  await push(page, 'a3 c1 a3 c1 c1 a3 b2');
  await press(page, 'Tip');
  await page.mouse.move(0, 0);
  await expect(hole(page, 'a3')).toHaveAccessibleName(/black on top, red underneath/);
  await expect(hole(page, 'c1')).toHaveAccessibleName(/red on top, black underneath/);
  expect(await drawnColours(page, 'a3 c1 b2')).toEqual(['red', 'dark', 'dark']);
  const [[farLeftX, farLeftY], [nearRightX, nearRightY]] = [
    await centreOf(hole(page, 'a3')),
    await centreOf(hole(page, 'c1')),
  ];
  expect(farLeftX, 'left stays left').toBeLessThan(nearRightX);
  expect(farLeftY, 'near and far swap').toBeGreaterThan(nearRightY);
});
