import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { mersenne } from 'pure-rand/generator/mersenne';
import { topOf } from '../../src/rules/foldalatti/bores.ts';
import { foldalatti } from '../../src/rules/foldalatti/game.ts';
import { HOLES, placeOf } from '../../src/rules/foldalatti/holes.ts';
import { makeLinkHash } from '../../src/rules/record/link.ts';
import { playThrough } from '../../src/rules/record/replay.ts';
import { blockRecord, OPENING } from '../rules/foldalatti/games.ts';
import { button, currentRecord, expectTops } from './block.ts';
import { expectTableToEqualRecord } from './drawing.ts';
import { followLink, openPage, seedDice, settled, test } from './fixtures.ts';
import { gameBefore } from './ludoGames.ts';

const ACTIONS = 500;
const CHECK_EVERY = 100;
/** So many actions before a check are in the next of `GAMES`, and press no button that would leave it. */
const IN_ONE_GAME = 30;
const KEYS = [...'123456789123456789rrrrtxclqehz0+-', 'Enter', 'Escape', 'Tab', 'ArrowLeft', 'Shift+ArrowUp'];
/** Settings would bring the slow tier or another language, and the others open the browser's own windows. */
const LEFT_ALONE = /^(Settings|Print|Open a file|Copy a link)/;

const crowded = ({ pawns }) =>
  Object.values(pawns)
    .flat()
    .filter((place) => place > 0).length > 5;
const GAMES = [
  blockRecord({ mode: 'capture' }, `${OPENING} ${OPENING}`),
  gameBefore({ dice: 'split', ownSquare: 'blockade' }, crowded).record,
  blockRecord({ mode: 'majority', noRepeat: true, turning: true }, '', { view: 'memory' }),
  blockRecord({ mode: 'encircle' }, '', { seats: { black: { level: 2 } } }),
  gameBefore({ players: ['red', 'blue'], finish: 'bounce' }, crowded).record,
];

async function closeDialog(page) {
  if (await page.getByRole('dialog').count()) {
    await page.keyboard.press('Escape');
  }
}

/** Presses a button that is not covered, where it lies on screen. */
async function clickAnyButton(page, share) {
  const spots = await page.evaluate(() =>
    [...document.querySelectorAll('button, .cards label')].flatMap((element) => {
      const { x, y, width, height } = element.getBoundingClientRect();
      const at = [x + width / 2, y + height / 2];
      return element.contains(document.elementFromPoint(...at)) ? [{ at, name: element.textContent }] : [];
    }),
  );
  const allowed = spots.filter(({ name }) => !LEFT_ALONE.test(name));
  await page.mouse.click(...(allowed[Math.floor(share * allowed.length)]?.at ?? [1, 1]));
}

async function switchTo(page, record) {
  await followLink(page, await makeLinkHash(record));
  await page.waitForFunction(() => location.hash === '');
}

/** Puts down whatever people do with the table that is no part of the record. */
async function tidy(page) {
  await closeDialog(page);
  await settled(page);
  await page.keyboard.press('Escape');
  for (const cross of (await button(page, 'Dismiss').all()).reverse()) {
    await cross.click();
  }
  await button(page, 'Reset view').click();
  const pressed = page.getByRole('button', { name: /^(X-ray|Cutaway|Tip|Lift)/, pressed: true });
  // Putting one down may bring another back, and a look's Tip does not go down at all.
  for (let tries = 0; tries < 3 && (await pressed.count()); tries += 1) {
    await pressed.first().dispatchEvent('click');
  }
}

async function checkTable(page) {
  await tidy(page);
  const record = await currentRecord(page);
  const state = record.game === 'foldalatti' && playThrough(foldalatti, record).value.state;
  if (state) {
    await expectTops(
      page,
      Object.fromEntries(HOLES.map((hole) => [placeOf(hole, state.facing), topOf(state.bores[hole])])),
    );
  }
  // A finished game, a look and a hint are shown in ways that a reload does not bring back.
  if (!state?.ending && !record.margin?.holding && !(await page.getByRole('status').innerText()).includes('Hint')) {
    await expectTableToEqualRecord(page);
  }
}

test.use({ contextOptions: { reducedMotion: 'no-preference' }, viewport: { width: 480, height: 480 } });

test('500 random clicks, keys, undos, reloads and switches leave the table equal to the record', async ({ page }) => {
  test.setTimeout(420_000);
  const generator = mersenne(2);
  const upTo = (count) => uniformInt(generator, 0, count - 1);
  const key = async () => {
    const pressed = KEYS[upTo(KEYS.length)];
    await closeDialog(page);
    await page.keyboard.press(pressed);
  };
  const clickTable = async () => {
    const at = [upTo(480), 110 + upTo(260)];
    await closeDialog(page);
    await page.mouse.click(...at);
  };
  const reload = async () => {
    await page.reload();
    await page.waitForSelector('main');
  };
  const weighted = [
    [38, key],
    [20, clickTable],
    [20, () => clickAnyButton(page, upTo(1000) / 1000)],
    [4, () => settled(page)],
    [8, () => page.keyboard.press('Control+z')],
    [3, () => switchTo(page, GAMES[upTo(GAMES.length)])],
    [1, reload],
  ].flatMap(([weight, action]) => Array(weight).fill(action));

  await seedDice(
    page,
    Array.from({ length: 400 }, () => 1 + upTo(6)),
  );
  await page.addInitScript(() => {
    if (location.protocol !== 'about:' && !localStorage.getItem('foldalatti.settings')?.includes('speed')) {
      localStorage.setItem(
        'foldalatti.settings',
        JSON.stringify({ version: 1, state: { quality: 'cheap', speed: 2 } }),
      );
    }
  });
  await openPage(page);
  const checked = new Set();
  // Enter may still leave a game, so it goes on until both games have been checked.
  for (let done = 1; done <= ACTIONS || checked.size < 2; done += 1) {
    const untilCheck = (CHECK_EVERY - (done % CHECK_EVERY)) % CHECK_EVERY;
    if (untilCheck === IN_ONE_GAME) {
      await switchTo(page, GAMES[Math.floor(done / CHECK_EVERY) % GAMES.length]);
    }
    await (untilCheck < IN_ONE_GAME ? [key, clickTable][upTo(2)] : weighted[upTo(weighted.length)])();
    if (done % CHECK_EVERY === 0) {
      if (await page.locator('main[data-role="game"]').count()) {
        checked.add((await currentRecord(page)).game);
        await checkTable(page);
      }
    }
  }
});
