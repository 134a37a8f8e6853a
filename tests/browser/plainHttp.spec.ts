// A phone on the home network comes over plain HTTP, where a browser withholds many features.
import { QUIET_FLAGS } from '../../scripts/chromium.ts';
import { makeLinkHash, parseLinkHash } from '../../src/rules/record/link.ts';
import { blockRecord, OPENING } from '../rules/foldalatti/games.ts';
import { currentRecord, fromMenu, press, push, status } from './block.ts';
import { expect, followLink, openRecord, seedDice, settled, test, WIDE } from './fixtures.ts';

const HOST = 'family-table.test';

test.use({
  baseURL: process.env.TEST_SITE_URL?.replace('127.0.0.1', HOST),
  serviceWorkers: 'allow',
  launchOptions: {
    executablePath: process.env.CHROMIUM_PATH,
    args: [...QUIET_FLAGS, '--no-proxy-server', `--host-resolver-rules=MAP ${HOST} 127.0.0.1, MAP * ~NOTFOUND`],
  },
});

test('over plain HTTP both games are played, saved and shared', WIDE, async ({ page }) => {
  await openRecord(page, blockRecord({ mode: 'majority' }, OPENING, { seats: { black: { level: 2 } } }));
  const withheld = () => [isSecureContext, navigator.clipboard, crypto.randomUUID, navigator.serviceWorker];
  expect(await page.evaluate(withheld)).toEqual([false, undefined, undefined, undefined]);
  await expect(status(page)).toContainText('Black computer');
  await push(page, 'b2');
  await page.reload();
  await settled(page);

  await fromMenu(page, 'Share', 'Copy a link');
  await expect(page.getByText('The link is copied')).toBeVisible();
  await page.getByRole('dialog').evaluate((dialog) => dialog.appendChild(document.createElement('textarea')).focus());
  await page.keyboard.press('ControlOrMeta+v');
  const link = new URL(await page.locator('textarea').inputValue());
  expect([link.hostname, (await parseLinkHash(link.hash)).value.moves]).toEqual([
    HOST,
    (await currentRecord(page)).moves,
  ]);

  await page.keyboard.press('Escape');
  await fromMenu(page, 'Saved games');
  await expect(page.getByRole('dialog')).toContainText('it may clear them');
  await seedDice(page, [6]);
  await followLink(page, await makeLinkHash({ format: 1, game: 'ludo', options: {}, first: 'red', moves: [] }));
  await press(page, 'Roll');
  await expect(status(page)).toContainText('Red entered a pawn');
  await expect(page.getByRole('alert')).toHaveCount(0);
});
