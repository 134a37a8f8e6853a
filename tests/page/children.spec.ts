import { recordLeadingTo } from '../../src/lessons/ludo/positions.ts';
import { PRESETS } from '../../src/rules/ludo/options.ts';
import { button, currentRecord, fromMenu, player, press, push, status } from '../browser/block.ts';
import { expect, openPage, openRecord, seedDice, settled, test } from '../browser/fixtures.ts';
import { pawnButtons } from '../browser/ludoTable.ts';
import { blockRecord, OPENING } from '../rules/foldalatti/games.ts';

test('a newcomer is two presses from a see-through game against the easiest computer', async ({ page }) => {
  await openPage(page);
  await button(page, 'Play').click();
  await press(page, 'Start');
  expect(await currentRecord(page)).toMatchObject({
    view: 'open',
    options: { mode: 'capture' },
    seats: { red: {}, black: { level: 1 } },
  });
});

test('so is a first game that is started from the rules', async ({ page }) => {
  await openPage(page, '#rules/foldalatti/capture');
  await button(page.locator('.passage[aria-current]'), 'Play this now').click();
  await expect.poll(() => currentRecord(page)).toMatchObject({ view: 'open', seats: { black: { level: 1 } } });
});

test('after a push into a taken hole in the opening, the empty ones light up', async ({ page }) => {
  const lit = page.locator('.hole[data-highlighted]');
  await openRecord(page, blockRecord({ mode: 'capture' }, 'a1 b1'));
  await push(page, 'a1');
  await expect(lit).toHaveCount(7);
  await push(page, 'c1');
  await expect(lit).toHaveCount(0);
});

test('its result offers the hidden game, which Play then remembers', async ({ page }) => {
  const seats = { red: { name: 'Zoé' }, black: { level: 1 } };
  await openRecord(page, blockRecord({ mode: 'capture' }, `${OPENING} ${'b1 '.repeat(11)}`, { view: 'open', seats }));
  await push(page, 'b1');
  await press(page, 'Now hidden');
  await expect.poll(() => currentRecord(page)).toMatchObject({ view: 'memory', seats });
  await fromMenu(page, 'Play a new game');
  await expect(page.getByRole('radio', { name: /^Hidden/ })).toBeChecked();
});

test('Little ones against the computer is four presses on pictures, and is played to its end', async ({ page }) => {
  await openPage(page);
  await expect(page.locator('.header .picture')).toHaveCount(2);
  await button(page, 'Ludo').click();
  await player(page, 'Yellow', 'Computer').check();
  await page.getByRole('radio', { name: /^Little ones/ }).check();
  await press(page, 'Start');
  const { options, seats } = await currentRecord(page);
  expect({ ...PRESETS.basic, ...options }).toEqual({ ...PRESETS.littleOnes, players: ['red', 'yellow'] });
  expect(seats).toEqual({ red: {}, yellow: { level: 1 } });
  await expect(page.locator('.goal')).toContainText('Get 2 pawns home first.');
  await expect(page.getByRole('img', { name: 'Pawns home: 0 of 2' })).toHaveCount(2);

  await openRecord(page, { ...recordLeadingTo({ red: [40, 38], yellow: [4] }, { board: 40, pawns: 2 }), seats });
  await seedDice(page, [4]);
  await press(page, 'Roll');
  await expect(status(page)).toContainText('Red wins');
});

test('a computer has a name of its own, and a person’s waits for them', async ({ page }) => {
  const name = page.getByLabel('Name: Yellow');
  await openPage(page);
  await button(page, 'Ludo').click();
  await name.fill('Béla');
  await player(page, 'Yellow', 'Nobody').check();
  await expect(name).toHaveValue('');
  await openPage(page);
  await button(page, 'Play').click();
  await player(page, 'Yellow', 'A person').check();
  await expect(name).toHaveValue('Béla');
  await player(page, 'Yellow', 'Computer').check();
  await page.getByRole('radio', { name: 'Hard' }).check();
  await press(page, 'Start');
  expect((await currentRecord(page)).seats.yellow).toEqual({ level: 3 });

  await fromMenu(page, 'Play a new game');
  await name.fill('Robi');
  await press(page, 'Start');
  await expect.poll(async () => (await currentRecord(page)).seats.yellow).toEqual({ name: 'Robi', level: 3 });
  await fromMenu(page, 'Play a new game');
  await player(page, 'Yellow', 'A person').check();
  await expect(name).toHaveValue('Béla');
});

test('a round is a row of pictures and a person’s reason, while a screen reader gets every sentence', async ({
  page,
}) => {
  const seats = { blue: { level: 1 } };
  await openRecord(page, { ...recordLeadingTo({ red: [42, 39], blue: [5] }, { board: 40 }), seats });
  await seedDice(page, [3, 5]);
  await press(page, 'Roll');
  await expect(status(page)).toContainText(/Red rolled 3\. Red cannot move\..*Blue computer moved 5 squares\./);
  await expect(page.locator('.told > :not(.unseen)')).toHaveText([
    'A pawn may not land on its own colour. It needs 1, 2, or 4 to get home.',
  ]);
  await expect(page.locator('.ludo-story > [data-seat="red"] .die-face circle')).toHaveCount(3);
  await expect(page.locator('.ludo-story > [data-seat="blue"] [data-is="walked"]')).toHaveCount(1);
  // The flat board draws the scene's marks. This one is round place 39, the last square of Red's track.
  const light = await page.locator('.ludo-flat rect[opacity="0.6"]').evaluate((disc) => {
    const number = (name) => Number(disc.getAttribute(name));
    return [number('x'), number('y')].map((corner) => Math.round(((corner + number('rx')) / 0.27) * 10) / 10 + 0);
  });
  expect(light).toEqual([0, 5]);
});

test('where no hop is acted out, a person’s squares are still numbered', async ({ page }) => {
  await openRecord(page, recordLeadingTo({ red: [9, 2], blue: [] }));
  await seedDice(page, [3]);
  await press(page, 'Roll');
  await pawnButtons(page).first().press('Enter');
  await settled(page);
  await expect(page.locator('.ludo-count b')).toHaveText(['1', '2', '3']);
});
