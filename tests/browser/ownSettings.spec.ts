// The page under what people set in their own browsers and systems.
import { PNG } from 'pngjs';
import { makeLinkHash } from '../../src/rules/record/link.ts';
import { blockRecord, OPENING } from '../rules/foldalatti/games.ts';
import { button, centreOf, currentRecord, fromMenu, hole, PLACE_NAMES, status } from './block.ts';
import { expect, followLink, openPage, openRecord, settled, takeAwayWebGl, test, WIDE } from './fixtures.ts';

const GAME = blockRecord({ mode: 'majority' }, OPENING);
const LUDO = { format: 1, game: 'ludo', options: { players: ['red', 'yellow'] }, first: 'red', moves: [] };

/** Does what Chrome's translation does, to capitals: it joins texts, swaps them for fonts, and follows changes. */
function translateToCapitals() {
  const translate = () => {
    document.body.normalize();
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    const texts = [];
    while (walker.nextNode()) {
      texts.push(walker.currentNode);
    }
    for (const text of texts.filter(({ data, parentElement }) => data.trim() && !parentElement.closest('font'))) {
      const font = document.createElement('font');
      font.append(Object.assign(document.createElement('font'), { textContent: text.data.toUpperCase() }));
      text.replaceWith(font);
    }
  };
  translate();
  const changes = { subtree: true, childList: true, characterData: true };
  new MutationObserver(() => setTimeout(translate)).observe(document.body, changes);
}

test('a translated page goes on telling the game, and no rendering error leaves it blank', async ({
  page,
  allowErrors,
}) => {
  await takeAwayWebGl(page);
  await openRecord(page, GAME);
  const first = await page.locator('main').elementHandle();
  await page.evaluate(translateToCapitals);
  await page.keyboard.press('5');
  await expect(status(page)).toHaveText(/^[^a-z]*BLACK PUSHED AT CENTRE\.\s+RED, [^a-z]*$/);
  await page.keyboard.press('h');
  await expect(status(page)).toContainText('HINT: ');
  await page.keyboard.press('u');
  await expect(status(page)).toHaveText(/^[^a-z]* BLACK, [^a-z]*$/);
  await expect(status(page)).not.toContainText('HINT');
  await expect(page.locator('.seat[data-to-move]')).toContainText('BLACK');
  expect(await first.evaluate((main) => main.isConnected), 'no error made it start afresh').toBe(true);

  // An extension tears out a part of the page, which React then fails to remove.
  allowErrors(/removeChild|insertBefore|on purpose/);
  await page.evaluate(() => document.querySelector('.toolbar').replaceChildren());
  await followLink(page, await makeLinkHash(LUDO));
  await expect(page.getByRole('button', { name: /^ROLL/ })).toBeVisible();

  await page.evaluate(() => {
    document.querySelector('.toolbar').replaceChildren();
    document.createElement = (tag) => {
      if (tag === 'fieldset') {
        throw new Error('on purpose');
      }
      return Document.prototype.createElement.call(document, tag);
    };
  });
  await followLink(page, await makeLinkHash(GAME));
  await expect(page.getByRole('alert')).toContainText('COULD NOT BE SHOWN');
  await Promise.all([page.waitForEvent('load'), page.getByRole('button', { name: 'TRY AGAIN' }).click()]);
  await expect(status(page)).toContainText('Black, ');
});

/** How many of an element's pixels pass a test of red, green and blue. */
async function pixels(locator, passes) {
  const { data } = PNG.sync.read(await locator.screenshot({ scale: 'css' }));
  return data.filter((_, at) => at % 4 === 0 && passes(...data.subarray(at, at + 3))).length;
}

test.describe('under forced colours', () => {
  test.use({ colorScheme: 'dark', contextOptions: { forcedColors: 'active', reducedMotion: 'reduce' } });
  const isHighlight = (red, green, blue) => red < 90 && green > 150 && blue > 150;

  test('the mover, the pegs, a chosen option and the pips can all be seen', WIDE, async ({ page }) => {
    await takeAwayWebGl(page);
    await openRecord(page, GAME);
    expect(await pixels(page.locator('.seat[data-to-move]'), isHighlight)).toBeGreaterThan(500);
    expect(await pixels(page.locator('.seat:not([data-to-move])'), isHighlight)).toBe(0);
    expect(await pixels(page.locator('.seat [data-peg="red"]'), (red, green) => red > 2 * green + 50)).toBeGreaterThan(
      50,
    );
    await fromMenu(page, 'Settings');
    expect(await pixels(page.getByRole('radio', { name: 'English' }), isHighlight)).toBeGreaterThan(500);
    expect(await pixels(page.getByRole('radio', { name: 'Magyar' }), isHighlight)).toBe(0);

    await followLink(page, await makeLinkHash({ ...LUDO, moves: ['roll:5', 'pass'] }));
    const die = page.locator('.ludo-dice svg');
    await expect(die.locator('circle')).toHaveCount(5);
    expect(await pixels(die, (red) => red > 230), 'its face').toBeGreaterThan(300);
    expect(await pixels(die.locator('circle').first(), (red) => red < 140), 'a pip').toBeGreaterThan(15);
  });
});

test.describe('on a small phone', () => {
  test.use({ viewport: { width: 360, height: 640 } });

  test('with text at 200% no panel covers a hole, and nothing runs off the side', WIDE, async ({ page }) => {
    const devTools = await page.context().newCDPSession(page);
    await devTools.send('Page.setFontSizes', { fontSizes: { standard: 32 } });
    const expectFreeHoles = async () => {
      await settled(page);
      const panels = await page.locator('.header, .status, .toolbar').all();
      const boxes = await Promise.all(panels.map((panel) => panel.boundingBox()));
      for (const place of Object.keys(PLACE_NAMES)) {
        const [, y] = await centreOf(hole(page, place));
        expect(
          boxes.filter((box) => y > box.y - 8 && y < box.y + box.height + 8),
          place,
        ).toEqual([]);
      }
    };
    await openPage(page);
    expect(await page.evaluate(() => getComputedStyle(document.body).fontSize)).toBe('32px');
    await expectFreeHoles();
    await followLink(page, await makeLinkHash(blockRecord({ mode: 'capture' }, `${OPENING} b2 b2 b2`)));
    await expect(status(page)).toContainText('fell out');
    await expectFreeHoles();
    await expect(page.locator('.prompt')).toBeInViewport({ ratio: 0.9 });
    await fromMenu(page, 'Play');
    await expect(button(page, 'Start')).toBeAttached();
    expect(await page.getByRole('dialog').evaluate((dialog) => dialog.scrollWidth - dialog.clientWidth)).toBe(0);
  });
});

test.describe('far to the east', () => {
  test.use({ timezoneId: 'Pacific/Auckland' });

  test(
    'a Russian keyboard, an Arabic name, the local date, a link in brackets and printed rules',
    WIDE,
    async ({ page }) => {
      await takeAwayWebGl(page);
      await page.clock.setFixedTime('2031-03-04T20:00:00Z');
      const named = { ...GAME, seats: { red: { name: 'علي' }, black: { name: '\u202eليلى' } } };
      await openPage(page, `${await makeLinkHash(named)}]-ot`);
      await page.keyboard.press('5');
      await expect(status(page)).toContainText('\u2068ليلى\u2069 pushed at centre. \u2068علي\u2069, ');
      await page.dispatchEvent('body', 'keydown', { key: 'я', code: 'KeyZ', ctrlKey: true });
      await expect.poll(async () => (await currentRecord(page)).moves).toEqual(GAME.moves);

      const saving = page.waitForEvent('download');
      await fromMenu(page, 'Share', 'Save as a file');
      expect((await saving).suggestedFilename()).toBe('foldalatti-2031-03-05.json');

      await page.keyboard.press('Escape');
      await fromMenu(page, 'Rules');
      const closedFolds = page.locator('.rules details:not([open])');
      await expect(closedFolds.first()).toBeAttached();
      await page.evaluate(() => dispatchEvent(new Event('beforeprint')));
      await expect(closedFolds).toHaveCount(0);
      await page.evaluate(() => dispatchEvent(new Event('afterprint')));
      await expect(closedFolds.first()).toBeAttached();

      await followLink(page, '#gam');
      await expect(page.getByRole('alert')).toContainText('cut short');
    },
  );
});
