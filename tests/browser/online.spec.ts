import { cpSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { QUIET_FLAGS } from '../../scripts/chromium.ts';
import { makeLinkHash } from '../../src/rules/record/link.ts';
import { makeFolder, serveHere } from '../online/servers.ts';
import { blockRecord, OPENING } from '../rules/foldalatti/games.ts';
import { expectAccessible } from './accessible.ts';
import { button, fromMenu, hole, player, savedGames, status } from './block.ts';
import { expectAtMost, expectAtMostWithAll, MOST_CONTROLS } from './controls.ts';
import { expect, openPage, settled, takeAwayWebGl, WIDE } from './fixtures.ts';
import { card, invitation, invite, pushAt, sit, test } from './onlineTest.ts';

/** Not `localhost`, and so no secure context: no clipboard, service worker or `crypto.subtle`. */
const PLAIN_HOST = 'table.test';
const PHONE = { width: 360, height: 560 };
/** After a few seconds the page also asks whether plain requests get through. */
const SERVER_DOWN = /WebSocket connection to .* failed|Failed to load resource.*online\.json/;

test.use({
  viewport: PHONE,
  launchOptions: {
    executablePath: process.env.CHROMIUM_PATH,
    args: [...QUIET_FLAGS, '--no-proxy-server', `--host-resolver-rules=MAP ${PLAIN_HOST} 127.0.0.1`],
  },
});

test.describe('at a plain HTTP address', () => {
  test.use({ baseURL: `http://${PLAIN_HOST}/` });

  test(
    'a hidden game goes online, outlives its server, and ends in a rematch',
    WIDE,
    async ({ page, server, device, allowErrors }) => {
      allowErrors(SERVER_DOWN);
      const holes = Object.fromEntries(OPENING.split(' ').map((place) => [place, place === 'a1' ? 'rbb' : 'r']));
      const options = { mode: 'capture', start: { holes, lost: { black: 4 } } };
      const record = blockRecord(options, 'b2', { view: 'memory', seats: { red: { name: 'Anna' } } });
      await page.goto(server.site.replace('127.0.0.1', PLAIN_HOST) + (await makeLinkHash(record)));
      expect(await page.evaluate(() => isSecureContext)).toBe(false);
      await fromMenu(page, 'Share', 'Continue online');
      await button(page, 'Start').click();
      const link = await invitation(page);
      await expect(page.getByRole('img', { name: 'QR code' })).toBeVisible();
      await expect(page.getByRole('dialog')).not.toContainText('Nobody else can open');

      const guest = await device(link);
      await expect(guest.getByRole('dialog')).toContainText('Push out five');
      await expectAccessible(guest);
      await sit(guest, '<b>Béla</b>');
      await button(guest, 'Go on').click();
      await expect(status(guest)).toContainText('Anna pushed at centre');
      await expect(card(page, 'black')).toContainText(/<b>Béla<\/b>.*here/);
      await expect(status(page)).toContainText('Waiting for <b>Béla</b>');
      await expect(button(page, '(Undo|Hint)')).toHaveCount(0);
      const watcher = await device(link);
      await expect(hole(watcher, 'b2')).toHaveAccessibleName(/red on top/);

      await server.stop();
      await pushAt(guest, 'c3');
      await expect(status(guest)).toContainText('Your move has not got through');
      await expect(hole(guest, 'c3')).toHaveAccessibleName(/red on top/);
      await server.start();
      await expect(hole(page, 'c3')).toHaveAccessibleName(/black on top/);

      await pushAt(page, 'a1');
      for (const one of [page, guest, watcher]) {
        await expect(status(one)).toContainText('Anna wins');
      }
      expect((await savedGames(guest)).map((text) => JSON.parse(text).moves)).toEqual([['b2', 'c3', 'a1']]);
      await button(watcher, 'Rematch').click();
      await button(guest, 'Rematch').click();
      await expect(status(watcher)).toContainText('You are watching. Waiting for <b>Béla</b>');
      await expect(status(page)).toContainText('wants a rematch');
      await fromMenu(page, 'Saved games');
      await button(page.getByRole('listitem').filter({ hasText: 'A rematch is waiting' }), 'Continue').click();
      await button(page, 'Go on').click();
      await expect(status(page)).toContainText('Waiting for <b>Béla</b>…');
    },
  );
});

test('an online game has no more controls than any other screen', WIDE, async ({ page, server, device }) => {
  const { anywhere } = MOST_CONTROLS;
  const record = blockRecord({ mode: 'majority' }, `${OPENING} a1 a1`);
  await page.goto(server.site + (await makeLinkHash(record)));
  await fromMenu(page, 'Share', 'Continue online');
  await button(page, 'Start').click();
  const guest = await device(await invitation(page));
  await sit(guest, 'Béla');
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await expectAtMostWithAll(page, anywhere, 'an online game');
  await button(page, 'React').click();
  await expectAtMost(page, anywhere, 'the reactions');
  await page.keyboard.press('Escape');
  await expect(button(page, 'React')).toBeFocused();
  await button(guest, 'Look').click();
  await expect(button(page, 'Rematch')).toBeVisible();
  await expectAtMostWithAll(page, anywhere, 'the end of an online game');
});

test('Ludo starts from Play, a seat comes back and moves to another device, and resigning ends it', async ({
  page,
  server,
  device,
}) => {
  await takeAwayWebGl(page);
  await page.goto(server.site);
  await button(page, 'Play').click();
  await page.getByLabel('Ki nevet a végén?').check();
  await player(page, 'Yellow', 'Someone far away').check();
  await button(page, 'Start').click();
  await expect(page.getByRole('dialog')).toContainText('Nobody else can open this link');
  await page.getByLabel('Name: Red').fill('Anna');
  const link = await invitation(page);
  // Back closes the lobby and then leaves the game, and Forward returns to both.
  await page.goBack();
  await expect(page.getByRole('dialog')).toBeHidden();
  await page.goBack();
  await expect(page.locator('main')).toHaveAttribute('data-role', 'free');
  await page.goForward();
  await page.goForward();
  expect(await invitation(page)).toBe(link);
  const guest = await device(link);
  await expect(guest.getByRole('dialog')).toContainText('Anna');
  await sit(guest, 'Béla');
  const watcher = await device(link);
  await expect(card(watcher, 'yellow')).toContainText('Béla');

  const [mover, name] = /Your turn/.test(await page.title()) ? [page, 'Anna'] : [guest, 'Béla'];
  // The turn is told to someone who is reading the rules too.
  await mover.locator('.goal').click();
  await expect(mover.locator('.rules')).toBeVisible();
  await expect(mover).toHaveTitle(/Your turn/);
  await button(mover, 'Leave').click();
  await settled(mover);
  await button(mover, 'Roll').click();
  for (const one of [page, guest, watcher]) {
    await expect(status(one)).toContainText(`${name} rolled`);
  }
  await button(guest, 'React').click();
  await button(guest, 'Well played').click();
  await expect(card(page, 'yellow')).toContainText('Well played!');

  await guest.reload();
  await expect(card(guest, 'yellow')).toContainText('you');
  await fromMenu(guest, 'Saved games');
  await expect(guest.getByRole('listitem')).toContainText(/Anna, Béla.*(Your turn|Anna).*Online/);
  await button(guest, 'Continue').click();
  await button(guest, 'Players').click();
  await button(guest, 'Move to another device').click();
  await watcher.goto(await guest.getByRole('textbox', { name: 'Private link' }).inputValue());
  await button(watcher, 'Play on here').click();
  await expect(card(guest, 'yellow')).toContainText('here');

  await button(watcher, 'Players').click();
  await button(watcher, 'Resign').click();
  await button(watcher, 'Yes, resign').click();
  await expect(status(page)).toContainText('Béla resigned. Anna wins');
  expect((await savedGames(page)).map((text) => JSON.parse(text))).toMatchObject([{ resigned: 'yellow', over: true }]);
  await button(page, 'Rematch').click();
  await expect(card(page, 'yellow')).toContainText('away');
  await button(watcher, 'Rematch').click();
  await expect(card(page, 'yellow')).toContainText('here');
});

test('on a static host the choice says why it is off, and the socket’s code waits until it is needed', async ({
  page,
}) => {
  const scripts = [];
  page.on('response', (response) => response.url().endsWith('.js') && scripts.push(response.text()));
  const hasSocket = async () => (await Promise.all(scripts)).some((text) => text.includes('EIO'));
  await takeAwayWebGl(page);
  await openPage(page);
  await button(page, 'Play').click();
  await player(page, 'Black', 'Someone far away').check();
  await expect(page.getByRole('dialog')).toContainText('no game server');
  expect(await hasSocket()).toBe(false);
  await button(page, 'Start').click();
  await expect(page.getByRole('alert')).toContainText('no game server');
  expect(await hasSocket()).toBe(true);
});

test('an old page that meets a newer server is told to update, and the update leads to the game', async ({
  page,
  server,
}) => {
  let isOld = true;
  await page.routeWebSocket(/socket\.io/, (socket) => {
    const toServer = socket.connectToServer();
    socket.onMessage((text) => toServer.send(isOld ? text.replace(/"protocol":\d+/, '"protocol":0') : text));
  });
  await takeAwayWebGl(page);
  await page.goto(await invite(server.site, blockRecord({ mode: 'capture' })));
  await expect(page.getByRole('alert')).toContainText('newer version');
  isOld = false;
  await button(page, 'Update').click();
  await expect(page.getByRole('dialog')).toContainText('You are invited');
});

test.describe('with an older version stored for offline use', () => {
  test.use({ serviceWorkers: 'allow' });

  test('an invitation opens at once, and a reload keeps the seat', WIDE, async ({ page }) => {
    const [folder, built] = [makeFolder(), process.env.TEST_SITE_FOLDER];
    const site = join(folder, 'site');
    cpSync(built, site, { recursive: true });
    // Like the first release, it knows no invitations, and its worker answers for the site's own address.
    writeFileSync(join(site, 'index.html'), '<title>Old</title><link rel="icon" href="icon.svg">');
    writeFileSync(join(site, 'sw.js'), readFileSync(join(built, 'sw.js'), 'utf8').replaceAll('"revision":"', '$&old'));
    const server = await serveHere({ folder, site });
    await takeAwayWebGl(page);
    await page.goto(server.site);
    await page.evaluate(async () => void (await navigator.serviceWorker.register('sw.js')));
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    cpSync(built, site, { recursive: true });
    await page.addInitScript(() =>
      navigator.serviceWorker.addEventListener('controllerchange', () => Object.assign(window, { isUpdated: true })),
    );

    await page.goto(await invite(server.site, blockRecord({ mode: 'capture' })));
    await button(page, 'Sit here: Black').click();
    await expect(card(page, 'black')).toContainText('you');
    await page.waitForFunction(() => window.isUpdated);
    await page.reload();
    await expect(card(page, 'black')).toContainText('you');
    await page.close();
    await server.close();
    rmSync(folder, { recursive: true });
  });
});
