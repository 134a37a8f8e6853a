import { MODE_NAMES, MODES } from '../../src/rules/foldalatti/modes.ts';
import { expect, openRecord, test } from '../browser/fixtures.ts';
import { blockRecord, OPENING } from '../rules/foldalatti/games.ts';

const card = (page, seat) => page.locator(`.seat[data-seat="${seat}"]`);

/** Each row of a card's pips, such as `b..`: a black peg, and room for two more. */
const pipsOf = (page, seat) =>
  card(page, seat).evaluate((element) =>
    [...element.querySelectorAll('.pips')].map((row) =>
      [...row.children].map((pip) => pip.dataset.pip?.[0] ?? '.').join(''),
    ),
  );

test('a score is pips for the eye, and words for a screen reader', async ({ page }) => {
  await openRecord(page, blockRecord({ mode: 'capture' }, `${OPENING} a1 a1 a1`));
  expect([await pipsOf(page, 'red'), await pipsOf(page, 'black')]).toEqual([['.....'], ['r....']]);
  await expect(card(page, 'black')).toContainText('Captives 1/5 14 in hand');
  await openRecord(page, blockRecord({ mode: 'knockout' }, `${OPENING} a1 a1 a1`));
  expect(await pipsOf(page, 'red')).toEqual([`${'r'.repeat(19)}.`]);
  await openRecord(page, blockRecord({ mode: 'topAndBottom' }, `${OPENING} a1 a1`));
  expect(await pipsOf(page, 'red')).toEqual(['rrrrr', 'r..']);
  await expect(card(page, 'red')).toContainText('Top 5 · under 1');
});

test('the cards of two hidden games that differ only inside are alike', async ({ page }) => {
  const cardsAfter = async (mode, moves) => {
    await openRecord(page, blockRecord({ mode }, `${OPENING} ${moves}`, { view: 'memory' }));
    return page.locator('.scores').evaluate((scores) => scores.innerHTML);
  };
  for (const mode of MODE_NAMES.filter((name) => MODES[name].finalCount || (MODES[name].look && !MODES[name].solo))) {
    // The tops and the hands end alike. Underneath lies one peg in the first game, and none in the second.
    expect(await cardsAfter(mode, 'a1 a1'), mode).toBe(await cardsAfter(mode, 'b1 c1'));
  }
});
