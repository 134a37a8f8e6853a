import { makeLinkHash } from '../../src/rules/record/link.ts';
import { blockRecord } from '../rules/foldalatti/games.ts';
import { centreOf, currentRecord, hole } from './block.ts';
import { framesPass } from './drawing.ts';
import { expect, followLink, openRecord, seedDice, settled, test, WIDE } from './fixtures.ts';
import { carry, INPUT_DEVICES } from './inputDevices.ts';
import { NEW_GAME } from './ludoTable.ts';

const SCREEN = { width: 420, height: 640 };

test.use({ viewport: SCREEN });

const grabbed = (page, name) => centreOf(page.locator(`[data-grab="${name}"]`));

/** In each a drag from one place to the other makes a move. */
const GAMES = {
  peg: {
    record: blockRecord({ mode: 'encircle' }, 'a1 c3'),
    way: async (page) => [await grabbed(page, 'red'), await centreOf(hole(page, 'b2'))],
  },
  die: {
    record: { ...NEW_GAME, moves: ['roll:6', 'enter'] },
    way: async (page) => [await grabbed(page, 'die'), [210, 260]],
  },
};

const DISTURBANCES = {
  'a resize': (page) => page.setViewportSize({ width: 440, height: 690 }),
  'a turn by half': (page) => page.evaluate(() => dispatchEvent(new Event('orientationchange'))),
  'the wheel': (page) => page.mouse.wheel(0, -100),
  'a key that turns the view': (page) => page.keyboard.press('Shift+ArrowRight'),
  'a key that zooms': (page) => page.keyboard.press('+'),
  'a lost focus': (page) => page.evaluate(() => dispatchEvent(new Event('blur'))),
  'a button that was let go unheard': (page) =>
    page.evaluate(() => dispatchEvent(new PointerEvent('pointermove', { pointerId: 1, pointerType: 'mouse' }))),
  async 'a dialog'(page) {
    await page.keyboard.press('?');
    await expect(page.getByRole('dialog')).toBeVisible();
  },
};

for (const [name, { record, way }] of Object.entries(GAMES)) {
  test.describe(`a carried ${name}`, () => {
    const movesNow = async (page) => (await currentRecord(page)).moves;

    async function hold(page) {
      const [from, to] = await way(page);
      await carry(await INPUT_DEVICES.mouse(page), from, to);
      await expect(page.locator('.table.dragged')).toBeVisible();
      return to;
    }

    async function letGo(page, at) {
      await framesPass(page);
      await page.mouse.move(...at);
      await page.mouse.up();
      await settled(page);
    }

    test.beforeEach(async ({ page }) => {
      await seedDice(page, [2]);
      await openRecord(page, record);
    });

    test('plays nothing after anything that disturbs the drag', WIDE, async ({ page }) => {
      for (const [disturbance, disturb] of Object.entries(DISTURBANCES)) {
        const at = await hold(page);
        await disturb(page);
        await letGo(page, at);
        expect(await movesNow(page), disturbance).toEqual(record.moves);
        await page.setViewportSize(SCREEN);
        await page.keyboard.press((await page.getByRole('dialog').count()) > 0 ? 'Escape' : '0');
        await framesPass(page);
        await settled(page);
      }
      await letGo(page, await hold(page));
      expect((await movesNow(page)).length, 'an undisturbed drag plays').toBeGreaterThan(record.moves.length);
    });

    test('plays nothing in another position or another game', WIDE, async ({ page }) => {
      const other = { ...record, seats: { red: { name: 'Anna' } } };
      let at = await hold(page);
      await followLink(page, await makeLinkHash(other));
      await expect(page.locator('.seat').first()).toContainText('Anna');
      await letGo(page, at);
      expect(await movesNow(page)).toEqual(record.moves);

      at = await hold(page);
      await page.keyboard.press('u');
      await expect.poll(() => movesNow(page)).not.toEqual(record.moves);
      await page.keyboard.press('Control+y');
      await expect.poll(() => movesNow(page)).toEqual(record.moves);
      await letGo(page, at);
      expect(await movesNow(page)).toEqual(record.moves);
    });

    test('is kept, and the set with it, while a panel grows', WIDE, async ({ page }) => {
      const places = () => Promise.all([hole(page, 'b2'), page.locator('.ludo-tray')].map(boxesOf));
      const before = await places();
      const at = await hold(page);
      // So much that the set is laid out for another shape of screen.
      await page.locator('.words').evaluate((words) => words.style.setProperty('min-height', '300px'));
      await framesPass(page);
      expect(await places()).toEqual(before);
      await letGo(page, at);
      expect((await movesNow(page)).length).toBeGreaterThan(record.moves.length);
      expect(await places(), 'it is fitted afterwards').not.toEqual(before);
    });
  });
}

const boxesOf = async (locator) => Promise.all((await locator.all()).map((one) => one.boundingBox()));
