import { blockRecord } from '../rules/foldalatti/games.ts';
import { button, centreOf, currentRecord, expectTops, hole, press, push, status } from './block.ts';
import { differingPixels, framesPass, tablePicture } from './drawing.ts';
import { expect, openPage, openRecord, settled, test, WIDE } from './fixtures.ts';
import { carry, INPUT_DEVICES } from './inputDevices.ts';

const grabbed = (page, name) => centreOf(page.locator(`[data-grab="${name}"]`));

function noteVibrations() {
  window.vibrations = 0;
  navigator.vibrate = () => Boolean(++window.vibrations);
}

async function withPhysics(page, open) {
  const world = page.waitForResponse(/LiveWorld/);
  await open();
  await (await world).finished();
}

const SCREENS = { mouse: { width: 640, height: 480 }, touch: { width: 360, height: 640 } };

for (const [name, viewport] of Object.entries(SCREENS)) {
  test.describe(`by ${name}`, () => {
    test.use({ viewport, hasTouch: name === 'touch' });

    test(
      'a peg is carried in, tossed and tidied, and the rod is plunged; a broken drag plays nothing',
      name === 'mouse' ? {} : WIDE,
      async ({ page }) => {
        await page.addInitScript(noteVibrations);
        await withPhysics(page, () => openPage(page));
        const device = await INPUT_DEVICES[name](page);
        const centre = () => centreOf(hole(page, 'b2'));
        const home = await centre();
        const drag = async (from, to, end = device.up) => {
          await carry(device, from, to);
          await end();
          await settled(page);
        };

        await drag(await grabbed(page, 'black'), home, device.cancel);
        expect(await centre(), 'the view has not turned').toEqual(home);
        await expectTops(page, { b2: null });
        await drag(await grabbed(page, 'black'), home);
        await expectTops(page, { b2: 'black' });
        expect(await page.evaluate('vibrations')).toBe(1);

        await carry(device, await grabbed(page, 'rod'), await centre());
        await expect(status(page)).toContainText(/You hold the rod.*put it down/);
        const [x, y] = await centre();
        // The rod goes in once the hand has paused over the hole, so it is raised and pushed until it has.
        await expect(async () => {
          await device.move([x, y]);
          await framesPass(page, 20);
          await device.move([x, y + 110]);
          await expect(status(page)).toContainText('The rod pushed out', { timeout: 10_000 });
        }).toPass();
        await device.up();
        await settled(page);
        await expectTops(page, { b2: null });

        await press(page, 'Clear');
        await expect(button(page, 'Clear')).toHaveAttribute('aria-disabled', 'true');
        const [pile, tidy] = [await grabbed(page, 'red'), await tablePicture(page)];
        await drag(pile, [viewport.width / 2 - 20, pile[1] + 70]);
        expect(differingPixels(tidy, await tablePicture(page)), 'it lies where it fell').toBeGreaterThan(60);
        await press(page, 'Clear');
        await expect(button(page, 'Clear')).toHaveAttribute('aria-disabled', 'true');
      },
    );
  });
}

test.describe('in a hidden game', () => {
  test.use({ viewport: SCREENS.touch, hasTouch: true });

  test('only the mover’s pile lifts, a barred hole says why, and a second finger or a hidden tab puts the peg back', async ({
    page,
  }) => {
    await withPhysics(page, () => openRecord(page, blockRecord({ mode: 'capture' }, 'b2', { view: 'memory' })));
    const device = await INPUT_DEVICES.touch(page);
    const [red, black, taken, free] = await Promise.all([
      grabbed(page, 'red'),
      grabbed(page, 'black'),
      centreOf(hole(page, 'b2')),
      centreOf(hole(page, 'a1')),
    ]);
    const drag = async (from, to, meanwhile = async () => {}) => {
      await carry(device, from, to);
      await meanwhile();
      await device.up();
      await settled(page);
    };

    await drag(red, free);
    await expect(page.getByRole('alert')).toContainText('It is black’s turn');
    await drag(black, taken);
    await expect(page.getByRole('alert').filter({ hasText: /empty hole/ })).toHaveCount(1);
    await drag(black, free, () => device.secondFinger(free, [180, 480]));
    await drag(black, free, () => page.evaluate(() => document.dispatchEvent(new Event('visibilitychange'))));
    expect((await currentRecord(page)).moves).toEqual(['b2']);
    await drag(black, free);
    await expect.poll(async () => (await currentRecord(page)).moves).toEqual(['b2', 'a1']);
  });
});

test(
  'on a first visit, the lit hole of the tipped block waits for the peg that is brought to it',
  WIDE,
  async ({ page }) => {
    await openPage(page);
    await push(page, 'a1 a1 a1');
    await press(page, 'Tip');
    await expect(page.getByText('There it is, underneath!')).toBeVisible();
    const device = await INPUT_DEVICES.mouse(page);
    const lit = await centreOf(hole(page, 'a1'));
    await carry(device, await grabbed(page, 'black'), lit);
    await framesPass(page);
    expect(await centreOf(hole(page, 'a1'))).toEqual(lit);
    await device.up();
    await expect(status(page)).toContainText('A red peg fell out');
    await expectTops(page, { a1: 'black' });
  },
);

test('a peg that falls behind the block is brought into sight', WIDE, async ({ page }) => {
  await openPage(page);
  // From behind, Red's pile is far to the right of Black's. From the side, where the tray shows, they are in line.
  const isFarSideNear = async () => (await grabbed(page, 'red'))[0] - (await grabbed(page, 'black'))[0] > 150;
  await page.keyboard.type('555');
  for (let turn = 0; turn < 14; turn++) {
    await page.keyboard.press('Shift+ArrowRight');
  }
  await settled(page);
  expect(await isFarSideNear()).toBe(true);
  await page.keyboard.press('5');
  await expect.poll(isFarSideNear).toBe(false);
});
