import { houseRuleFigures } from '../../src/explainer/ludo/houseRules.ts';
import { MODE_NAMES } from '../../src/rules/foldalatti/modes.ts';
import { readLudoOptions } from '../../src/rules/ludo/options.ts';
import { button, currentRecord, fromMenu, hole, press, push, status } from '../browser/block.ts';
import { expect, openPage, openRecord, test } from '../browser/fixtures.ts';
import { blockRecord, OPENING } from '../rules/foldalatti/games.ts';

const slugOf = (id) => id.replace(/[A-Z]/g, '-$&').toLowerCase();
const hashOf = (page) => new URL(page.url()).hash;
const passage = (page, slug) => page.locator(`[data-section="${slug}"]`);
const expectRole = (page, role) => expect(page.locator('main')).toHaveAttribute('data-role', role);
const expectRead = (page, slug) => expect(passage(page, slug)).toHaveAttribute('aria-current', 'true');

const MODES = `capture knockout majority final-below final-both top-and-bottom pattern-below pattern-both encircle
  solitaire no-repeat turning`;
const HOUSE_RULES = `six-again sum split stop-short share blockade safe-start safe-squares exact bounce teams play-on
  board40 head-start three-tries clear-start must-enter must-capture`;

for (const [game, sections, shown] of [
  ['foldalatti', 'basics turns opening look patterns', MODES],
  ['ludo', 'board entering moving capturing home', HOUSE_RULES],
]) {
  test(`every released address of the rules of ${game}, and of a "Show me", opens its passage`, async ({ page }) => {
    await openPage(page, `#rules/${game}`);
    const slugs = await page
      .locator('.rules')
      .evaluate((text) => [...text.querySelectorAll('[data-section]')].map(({ dataset }) => dataset.section));
    expect(`${sections} ${shown}`.split(/\s+/).filter((released) => !slugs.includes(released))).toEqual([]);
    const [, slug] = shown.split(' ');
    for (const hash of [`#show/${slug}`, `#rules/${game}/${slug}`]) {
      await openPage(page, hash);
      await expectRead(page, slug);
      expect(hashOf(page)).toBe(`#rules/${game}/${slug}`);
    }
    for (const other of shown.split(/\s+/)) {
      await page.followLink(`#show/${other}`);
      await expectRead(page, other);
    }
  });
}

async function playFrom(page, slug) {
  await page.followLink(`#show/${slug}`);
  await expectRead(page, slug);
  await button(passage(page, slug), 'Play this now').click();
  await expectRole(page, 'game');
  await page.settled();
  return (await currentRecord(page)).options;
}

for (const mode of MODE_NAMES) {
  test(`"Play this now" under ${mode} starts that mode`, async ({ page }) => {
    await openPage(page);
    expect((await playFrom(page, slugOf(mode))).mode).toBe(mode);
  });
}

for (const [rule, { on }] of Object.entries(houseRuleFigures(52))) {
  test(`"Play this now" under ${rule} starts a game with the options that were shown`, async ({ page }) => {
    await openPage(page);
    expect(readLudoOptions(await playFrom(page, slugOf(rule)))).toEqual(readLudoOptions(on.record.options));
  });
}

test('"Play this now" keeps the goal that was chosen for Solitaire', async ({ page }) => {
  await openPage(page);
  await button(page, 'Play').click();
  await page.getByRole('radio', { name: /^Solitaire/ }).check();
  await page.getByRole('radio', { name: /^Mirror/ }).check();
  await press(page, 'Show me: Solitaire');
  await button(passage(page, 'solitaire'), 'Play this now').click();
  await expectRole(page, 'game');
  expect((await currentRecord(page)).options.goal).toBe('mirror');
});

test('the goal card opens the game’s passage with its own options, and leaving brings the game back', async ({
  page,
}) => {
  const pattern = [['a1', 'c1', 'a3', 'c3']];
  const record = blockRecord({ mode: 'patternBelow', pattern, turning: true, pegs: 24 }, OPENING, { view: 'memory' });
  await openRecord(page, record);
  await press(page, 'Rules');
  await expectRead(page, 'pattern-below');
  const own = passage(page, 'pattern-below');
  await expect(own).toContainText(/In this game.*24 pegs.*hidden game.*Turning/);
  await expect(hole(page, 'c3')).toHaveAccessibleName(/red underneath/);
  await button(own, 'Watch').click();
  await expect(page.locator('.seat[data-seat="red"]')).toContainText('4/4');
  await expect(status(page)).toContainText('turned the block right');
  await expect(status(page)).toContainText('Red looked');
  await button(own, 'Back to the game').click();
  await expectRole(page, 'game');
  expect(await currentRecord(page)).toMatchObject(record);
});

test('"Show me" shows what is chosen, and Back returns to the chooser as it was', async ({ page }) => {
  await openPage(page);
  await button(page, 'Play').click();
  await page.getByRole('radio', { name: /^Ki nevet/ }).check();
  await page.getByRole('radio', { name: /^40 squares/ }).check();
  await page.locator('summary', { hasText: 'House rules' }).click();
  await press(page, 'Show me: Share');
  await expectRead(page, 'share');
  await expect(passage(page, 'home')).toContainText('house square');
  await expect(passage(page, 'bounce')).toContainText('Not on the 40-square board');
  await passage(page, 'board').getByRole('radio', { name: '52 squares' }).check();
  await expect(passage(page, 'home')).toContainText('garden path');
  await page.back();
  await expect(button(page, 'Show me: Share')).toBeFocused();
  await expect(page.getByRole('radio', { name: /^40 squares/ })).toBeChecked();
});

test('a house rule’s switch plays the same roll both ways', async ({ page }) => {
  await openPage(page, '#show/bounce');
  const rule = passage(page, 'bounce').getByRole('checkbox', { name: 'With this rule' });
  await rule.click();
  await expect(status(page)).toContainText(/brought a pawn home.*Rule off/);
  await rule.click();
  await expect(status(page)).toContainText(/bounced back.*Rule on/);
});

test('a figure’s sentence gives way to the reader’s own move, and the slider brings it back', async ({ page }) => {
  await openPage(page, '#rules/foldalatti/capture');
  await push(page, 'c3');
  await expect(status(page)).toContainText(/A red peg fell out.*Black, push a peg in/);
  await passage(page, 'capture').getByRole('slider').fill('1');
  await expect(status(page)).toContainText('it is your captive');
  await passage(page, 'capture').getByRole('button', { name: 'Lesson' }).click();
  await expectRole(page, 'lesson');
  await page.back();
  await expect(passage(page, 'capture').getByRole('slider')).toHaveValue('1');
});

test('one position follows the mode, and the reader’s push', async ({ page }) => {
  await openPage(page, '#rules/foldalatti/judged');
  await expect(status(page)).toContainText(
    'Capture: The fallen peg is a captive. Captives: Red 1, Black 0. Red leads.',
  );
  await page.getByRole('radio', { name: 'Double count' }).check();
  await expect(status(page)).toContainText('The fallen peg is out. On both faces: Red 8, Black 10. Black leads.');
  await expect(hole(page, 'a1')).toHaveAccessibleName(/lit$/);
  await page.settled();
  await push(page, 'a3');
  await expect(status(page)).toContainText('On both faces: Red 6, Black 12.');
  await press(page, 'Previous way');
  await expect(status(page)).toContainText(
    'Final count: The fallen peg is out. Underneath: Red 4, Black 5. Black leads.',
  );
});

test('a push that cuts in before the latest is made again takes its place', async ({ page }) => {
  await openPage(page, '#rules/foldalatti/judged');
  await button(page, 'Next way').click();
  await page.keyboard.press('1');
  await page.settled();
  await press(page, 'Previous way');
  await expect(status(page)).toContainText('Capture: The fallen peg is a captive. Captives: Red 1, Black 0.');
  await expect(hole(page, 'a1')).toHaveAccessibleName(/red on top.*latest push/);
});

test('a drawn shape shows the ways that it fits, and a pressed peg its group', async ({ page }) => {
  await openPage(page, '#rules/foldalatti/patterns');
  await expect(status(page)).toContainText('16 ways');
  await push(page, 'a2 c1');
  await expect(status(page)).toContainText('6 ways');
  await expect(page.locator('.ways .grid')).toHaveCount(6);
  await push(page, 'a1 b1');
  await expect(status(page)).toContainText('two holes or more');

  await press(page, 'Contents');
  await press(page, 'Groups');
  await push(page, 'a2');
  await expect(hole(page, 'b2')).toHaveAccessibleName(/lit$/);
  await expect(page.getByRole('button', { name: /, open$/ })).toHaveCount(2);
  await push(page, 'a1 c1');
  await expect(status(page)).toContainText('it is encircled');
});

test('closed wood hides the middle peg from a screen reader too', async ({ page }) => {
  await openPage(page, '#rules/foldalatti/seeing');
  await expect(page.locator('.hole')).toHaveAccessibleName(/in the middle/);
  await passage(page, 'seeing').getByRole('slider').fill('20');
  await expect(page.locator('.hole')).toHaveAccessibleName('centre, black on top, red underneath');
});

test('every figure has a flat diagram with a caption, and the rulings come last, marked as ours', async ({ page }) => {
  for (const game of ['foldalatti', 'ludo']) {
    await openPage(page, `#rules/${game}`);
    const faults = await page
      .locator('.rules')
      .evaluate((text) =>
        [...text.querySelectorAll('.passage')]
          .filter(
            (one) =>
              !one.querySelector('figure [role="img"][aria-label] + figcaption, table') ||
              [...one.querySelectorAll('.ruling')].some(
                (ruling) => ruling.closest('details:not([open])') !== one.lastElementChild,
              ),
          )
          .map(({ dataset }) => dataset.section),
      );
    expect(faults).toEqual([]);
    await expect(page.locator('.ruling .tag').first()).toHaveText('Ruling');
  }
});

test('the rules follow a change of language', async ({ page }) => {
  await openPage(page, '#rules/foldalatti/rod');
  await fromMenu(page, 'Settings');
  await page.getByRole('radio', { name: 'Magyar' }).check();
  await expect(passage(page, 'rod')).toContainText('A pálca');
});
