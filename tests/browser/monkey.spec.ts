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
import { expect, followLink, openPage, seedDice, settled, test, WIDE } from './fixtures.ts';
import { gameBefore } from './ludoGames.ts';

const ACTIONS = 500;
/** It goes on past `ACTIONS` until each game's table has been compared so often, and fails at `MOST_ACTIONS`. */
const COMPARISONS = 3;
const MOST_ACTIONS = 3000;
/** A table that has taken fewer actions is left as it is, perhaps in mid-move. */
const KNOCKED_ABOUT = 20;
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
  for (const reset of await button(page, 'Reset view').all()) {
    await reset.click();
  }
  const pressed = page.getByRole('button', { name: /^(X-ray|Cutaway|Tip)/, pressed: true });
  // Putting one down may bring another back, and a look's Tip does not go down at all.
  for (let tries = 0; tries < 3 && (await pressed.count()); tries += 1) {
    await pressed.first().dispatchEvent('click');
  }
}

/** It changes whenever the table is set out afresh. */
const tableOnShow = (page) =>
  page.evaluate(() =>
    [
      performance.timeOrigin,
      sessionStorage.getItem('foldalatti.current'),
      document.querySelector('main')?.dataset.role,
    ].join(),
  );

/** Gives the game whose table it has compared with the record, or null if it could not. */
async function checkTable(page) {
  // The last press may have asked for a dialog or a screen that is yet to come.
  await expect(page.locator('.loading')).toHaveCount(0);
  if ((await page.locator('main[data-role="game"]').count()) === 0) {
    return null;
  }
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
  if (state?.ending || record.margin?.holding || (await page.getByRole('status').innerText()).includes('Hint')) {
    return null;
  }
  await expectTableToEqualRecord(page);
  return record.game;
}

test.use({ contextOptions: { reducedMotion: 'no-preference' }, viewport: { width: 480, height: 480 } });

test(
  '500 random clicks, keys, undos, reloads and switches leave the table equal to the record',
  WIDE,
  async ({ page }) => {
    test.setTimeout(900_000);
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
    const compared = { foldalatti: 0, ludo: 0 };
    let knocks = 0;
    /** Leaving a table wipes out whatever has gone wrong on it, so it is compared first. */
    const leaving = (leave) => async () => {
      const game = knocks >= KNOCKED_ABOUT && (await checkTable(page));
      if (game) {
        compared[game] += 1;
      }
      await leave();
    };
    const weighted = [
      [38, key],
      [20, clickTable],
      [20, () => clickAnyButton(page, upTo(1000) / 1000)],
      [4, () => settled(page)],
      [8, () => page.keyboard.press('Control+z')],
      [3, leaving(() => switchTo(page, GAMES[upTo(GAMES.length)]))],
      [1, leaving(reload)],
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
    let table = await tableOnShow(page);
    for (let done = 0; done < ACTIONS || Math.min(...Object.values(compared)) < COMPARISONS; done += 1) {
      expect(done, `actions, with only these tables compared: ${JSON.stringify(compared)}`).toBeLessThan(MOST_ACTIONS);
      await weighted[upTo(weighted.length)]();
      const now = await tableOnShow(page);
      knocks = now === table ? knocks + 1 : 0;
      table = now;
    }
    await checkTable(page);
  },
);
