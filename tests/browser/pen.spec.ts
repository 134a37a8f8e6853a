import { button, centreOf, expectTops, hole } from './block.ts';
import { expect, openPage, settled, test, WIDE } from './fixtures.ts';
import { carry, INPUT_DEVICES } from './inputDevices.ts';

test.use({ viewport: { width: 360, height: 640 }, hasTouch: true });

async function atTable(page) {
  await openPage(page);
  return {
    pen: await INPUT_DEVICES.pen(page),
    hand: await INPUT_DEVICES.touch(page),
    pile: await centreOf(page.locator('[data-grab="red"]')),
    at: (place) => centreOf(hole(page, place)),
  };
}

test('the hand that rests beside a pen spoils no drag and presses nothing, and then a finger works again', async ({
  page,
}) => {
  const { pen, hand, pile, at } = await atTable(page);
  const [centre, corner, menu] = [await at('b2'), await at('c1'), await centreOf(button(page, 'Menu'))];

  // It comes and goes during the drag.
  await carry(pen, pile, centre);
  await hand.tap(corner);
  await hand.tap(menu);
  await carry(hand, corner, [corner[0] + 60, corner[1]]);
  await hand.cancel();
  await pen.up();
  await settled(page);
  await expectTops(page, { b2: 'red', c1: null });

  // It is there before the pen, and stays longer.
  for (const [spot, place] of [
    [corner, 'a1'],
    [menu, 'a3'],
  ]) {
    await hand.down(spot);
    await carry(pen, pile, await at(place));
    await pen.up();
    await hand.up();
    await settled(page);
    await expectTops(page, { [place]: 'red', c1: null });
  }
  await expect(page.getByRole('dialog')).toHaveCount(0);
  expect(await at('c1'), 'the view has not turned').toEqual(corner);

  await hand.down(menu);
  await pen.down(await at('c3'));
  await pen.up();
  await hand.up();
  await expectTops(page, { c3: 'black' });
  await hand.tap(corner);
  await expectTops(page, { c1: 'red' });
});

test(
  'a long press by pen or finger opens no menu and keeps the peg, and a right click opens one',
  WIDE,
  async ({ page }) => {
    const { pen, hand, pile, at } = await atTable(page);
    // As Firefox before 129 sends it, with no word of the pointer.
    const menuOpens = () =>
      page
        .locator('[data-grab="red"]')
        .evaluate((spot) => spot.dispatchEvent(new MouseEvent('contextmenu', { bubbles: true, cancelable: true })));
    for (const [device, place] of [
      [pen, 'a1'],
      [hand, 'b2'],
    ]) {
      await device.down(pile);
      expect(await menuOpens()).toBe(false);
      await device.move(await at(place));
      await device.up();
      await expectTops(page, { [place]: 'red' });
      await settled(page);
    }
    await page.mouse.click(...pile, { button: 'right' });
    expect(await menuOpens()).toBe(true);
  },
);
