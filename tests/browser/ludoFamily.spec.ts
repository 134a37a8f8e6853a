import { recordLeadingTo } from '../../src/lessons/ludo/positions.ts';
import { centreOf, status } from './block.ts';
import { expect, openRecord, test, WIDE } from './fixtures.ts';
import { goTo, pawnButtons, withMoves } from './ludoTable.ts';

const tapOn = async (page, locator) => page.touchscreen.tap(...(await centreOf(locator)));

test.use({ viewport: { width: 360, height: 640 }, hasTouch: true });

test(
  'any yard pawn enters, a landing square plays its own move, and a hint takes the focus',
  WIDE,
  async ({ page }) => {
    const twoOut = recordLeadingTo({ red: [14, 10], blue: [] });
    await openRecord(page, withMoves(twoOut, 'roll:6'));
    await tapOn(page, page.locator('[data-target="pawn"][data-moves="enter"]').last());
    await expect(status(page)).toContainText('Red entered a pawn.');

    await goTo(page, withMoves(twoOut, 'roll:3'), 'Red rolled 3.');
    await tapOn(page, page.locator('[data-target="landing"][data-moves="10+3"]'));
    await expect(status(page)).toContainText('Red moved 3 squares.');
    await page.keyboard.press('p');
    await expect(page.getByRole('dialog')).toContainText(/on square 14,.* on square 15,/);
    await page.keyboard.press('Escape');

    // The pawn in front has the focus, and the one behind can capture.
    await goTo(page, withMoves(recordLeadingTo({ red: [14, 9], blue: [25] }), 'roll:3'), 'Choose a pawn.');
    await pawnButtons(page).first().focus();
    await page.keyboard.press('h');
    await page.keyboard.press('Enter');
    await expect(status(page)).toContainText('Red captured Blue’s pawn.');

    const moves = ['roll:6,6', 'enter', '0+6', 'roll:6,3', 'enter', '6+3', 'roll:1,4'];
    await goTo(page, { ...twoOut, options: { ...twoOut.options, dice: 'split' }, moves }, 'Red rolled 1 and 4.');
    await tapOn(page, pawnButtons(page).first());
    await expect(status(page)).toContainText('How far shall it go?');
    await page.keyboard.press('h');
    await expect(status(page)).toContainText('Hint: move the marked pawn');
    await expect(page.locator('.ludo-move[data-highlighted]')).toBeFocused();
    await tapOn(page, page.locator('.ludo-pawn[aria-expanded="false"]'));
    await expect(status(page)).toContainText('Red rolled 1 and 4. How far shall it go?');
    await page.touchscreen.tap(300, 200);
    await expect(status(page)).toContainText('Red rolled 1 and 4. Choose a pawn.');
  },
);
