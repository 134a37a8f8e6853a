import { centreOf, currentRecord, status } from './block.ts';
import { expect, openRecord, seedDice, settled, test, WIDE } from './fixtures.ts';
import { carry, INPUT_DEVICES } from './inputDevices.ts';

/** Red has pawns on its squares 0 and 2, on the straight that leads away from the player, and is to roll. */
const MOVES = 'roll:6 enter roll:2 0+2 roll:1 pass roll:6 enter'.split(' ');
const RECORD = { format: 1, game: 'ludo', options: { players: ['red', 'yellow'] }, first: 'red', moves: MOVES };

const newMoves = async (page) => (await currentRecord(page)).moves.slice(MOVES.length);

test.use({ viewport: { width: 420, height: 640 }, contextOptions: { reducedMotion: 'no-preference' } });

for (const name of ['mouse', 'touch']) {
  test.describe(`by ${name}`, () => {
    test.use({ hasTouch: name === 'touch' });

    test(
      'the die is flicked and a pawn is carried; a cancelled or stray drag plays nothing',
      name === 'touch' ? {} : WIDE,
      async ({ page }) => {
        await seedDice(page, [1]);
        await openRecord(page, RECORD);
        const device = await INPUT_DEVICES[name](page);
        const die = page.locator('[data-grab="die"]');
        const tray = await centreOf(page.locator('.ludo-tray'));
        const lying = await centreOf(die);
        const overBoard = [lying[0] - 40, lying[1] - 150];

        await carry(device, lying, overBoard);
        await expect.poll(async () => (await centreOf(die))[1]).toBeLessThan(lying[1] - 120);
        await device.cancel();
        await settled(page);
        expect([await centreOf(die), await newMoves(page)]).toEqual([lying, []]);

        await carry(device, lying, overBoard);
        await device.up();
        await expect.poll(() => newMoves(page)).toEqual(['roll:1']);
        await settled(page);
        expect(Math.abs((await centreOf(die))[1] - tray[1]), 'it is back in its tray').toBeLessThan(20);

        const pawns = page.getByRole('button', { name: /^Move/ });
        await expect(pawns).toHaveCount(2);
        const [front, back] = (await Promise.all((await pawns.all()).map(centreOf))).sort(
          (one, other) => one[1] - other[1],
        );
        // A pawn's button is centred a little above its square.
        const square = (count) => [front[0], front[1] - (count * (back[1] - front[1])) / 2 + 3];
        await carry(device, front, square(3));
        await device.up();
        await expect(page.getByRole('alert')).toContainText('not ahead on this pawn’s way');
        await settled(page);
        await carry(device, front, square(2));
        await device.up();
        await expect(page.getByRole('alert')).toHaveText('That is 2 squares on, and this pawn moves 1.');
        await settled(page);
        await carry(device, front, square(1));
        await device.cancel();
        await settled(page);
        expect(await newMoves(page)).toEqual(['roll:1']);

        await carry(device, front, square(1));
        await device.up();
        await expect(status(page)).toContainText('Red moved one square');
        expect(await newMoves(page)).toEqual(['roll:1', '2+1']);
        await settled(page);
        expect(await centreOf(page.locator('.ludo-tray')), 'the view has not turned').toEqual(tray);
      },
    );
  });
}
