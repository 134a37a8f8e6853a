// German with Large text has the longest labels, and a small phone the least room for them.
import type { Page } from '@playwright/test';
import german from '../../src/words/languages/de.ts';
import { blockRecord, OPENING } from '../rules/foldalatti/games.ts';
import { button } from './block.ts';
import { expect, openPage, openRecord, settled, WIDE } from './fixtures.ts';
import { invite, test } from './onlineTest.ts';

/** In pixels: as wide as a space between two words. */
const LEAST_GAP = 5;

test.use({ locale: 'de-DE' });
test.beforeEach(({ context }) =>
  context.addInitScript(
    () =>
      location.protocol === 'about:' ||
      localStorage.setItem('foldalatti.settings', JSON.stringify({ version: 1, state: { largeText: true } })),
  ),
);

/** Runs in the page. */
function findCrowded(leastGap: number): string[] {
  const words = [...document.querySelectorAll('.toolbar .tool')].flatMap((tool) => {
    const walker = document.createTreeWalker(tool, NodeFilter.SHOW_TEXT);
    const found = [];
    for (let text = walker.nextNode(); text; text = walker.nextNode()) {
      const range = new Range();
      range.selectNode(text);
      if (text.textContent.trim() && !text.parentElement.closest('.unseen')) {
        found.push(...[...range.getClientRects()].map((box) => ({ tool, box })));
      }
    }
    return found;
  });
  const touching = words.flatMap((one) =>
    words
      .filter(({ tool, box }) => tool !== one.tool && box.top < one.box.bottom - 4 && box.bottom > one.box.top + 4)
      .filter(({ box }) => box.left > one.box.left && box.left - one.box.right < leastGap)
      .map(({ tool }) => `${one.tool.textContent} touches ${tool.textContent}`),
  );
  const cut = [...document.querySelectorAll('.seat .stars')].filter(
    (stars) => stars.getBoundingClientRect().right > stars.closest('strong').getBoundingClientRect().right + 0.5,
  );
  return [...touching, ...cut.map(() => 'stars are cut')];
}

async function expectRoom(page: Page, screen: string): Promise<void> {
  for (const width of [360, 375, 390]) {
    await page.setViewportSize({ width, height: 660 });
    await page.evaluate(() => document.fonts.ready);
    await settled(page);
    expect.soft(await page.evaluate(findCrowded, LEAST_GAP), `${screen} at ${width}`).toEqual([]);
  }
}

test('labels keep apart, and a computer’s stars stay whole', WIDE, async ({ page, server }) => {
  for (const mode of ['capture', 'majority']) {
    await openPage(page, `#puzzle/${mode}/3`);
    await expectRoom(page, `a puzzle of ${mode}`);
  }
  await openRecord(page, blockRecord({ mode: 'majority' }, OPENING, { seats: { black: { level: 4 } } }));
  await expectRoom(page, 'a game against the computer');
  await page.goto(
    await invite(server.site, blockRecord({ mode: 'majority' }, OPENING, { seats: { black: { level: 1 } } })),
  );
  await page.getByRole('dialog').getByRole('button', { name: german.online.sit }).click();
  await expect(button(page, german.online.react)).toBeVisible();
  await page.keyboard.press('Escape');
  await expectRoom(page, 'an online game');
});
