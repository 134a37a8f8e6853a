import { readFileSync, rmSync } from 'node:fs';
import { recordLeadingTo } from '../../src/lessons/ludo/positions.ts';
import { PRESETS } from '../../src/rules/ludo/options.ts';
import { makeLinkHash } from '../../src/rules/record/link.ts';
import { makeFolder, serveHere } from '../online/servers.ts';
import { blockRecord, OPENING } from '../rules/foldalatti/games.ts';
import { expectAccessible } from './accessible.ts';
import { button, fromMenu, hole, player, savedGames, status } from './block.ts';
import { expectAtMost, MOST_CONTROLS } from './controls.ts';
import { expect, settled, WIDE } from './fixtures.ts';
import { card, invite, pushAt, sit, test } from './onlineTest.ts';

test.use({ viewport: { width: 360, height: 640 } });

const CAPTURE = { mode: 'capture' };
/** Red wins by pushing at b1. */
const ALMOST_WON = blockRecord(CAPTURE, `${OPENING} ${'b1 '.repeat(11)}`);
const ludo = (options, more = {}) => ({ format: 1, game: 'ludo', options, first: 'red', moves: [], ...more });
const dialog = (page) => page.getByRole('dialog');
const result = (page) => page.getByRole('region', { name: 'Result' });

async function sitAs(page, name, colour) {
  await page.getByLabel('Your name').fill(name);
  await button(page, `Sit here: ${colour}`).click();
  await expect(card(page, colour.toLowerCase())).toContainText('you');
}

/** Anna is Red, and Béla has the other seat. */
async function tableOfTwo({ server, device }, record, prepareAnna?) {
  const link = await invite(server.site, record);
  const anna = await device(link, prepareAnna);
  await sitAs(anna, 'Anna', 'Red');
  const bela = await device(link);
  await sit(bela, 'Béla');
  await expect(dialog(anna)).toHaveCount(0);
  await expect(dialog(bela)).toHaveCount(0);
  return { link, anna, bela };
}

async function resign(page, warning) {
  await button(page, 'Players').click();
  await button(page, 'Resign').click();
  await expect(dialog(page).getByRole('alert')).toContainText(warning);
  await button(page, 'Yes, resign').click();
}

const storeNothing = (context) =>
  context.addInitScript(() => {
    for (const area of ['localStorage', 'sessionStorage']) {
      Object.defineProperty(window, area, {
        get() {
          throw new DOMException('Blocked', 'SecurityError');
        },
      });
    }
  });

test('a browser that stores nothing is warned, gets its seat back by “That’s me”, and its win is not scored', async ({
  server,
  device,
}) => {
  const { anna, bela } = await tableOfTwo({ server, device }, ALMOST_WON, storeNothing);
  await expect(anna.getByRole('alert')).toContainText('stores nothing');
  await expect(button(anna, 'Dismiss')).toHaveCount(0);
  await anna.reload();
  await button(anna, 'That’s me').click();
  await expect(status(anna)).toContainText(/Your number: \d{3}/);
  const [, number] = /number: (\d+)/.exec(await status(anna).textContent());
  await expect(bela.locator('.notices')).toContainText(new RegExp(`they are Anna.*${number}`));
  await expectAccessible(bela);
  await expectAtMost(bela, MOST_CONTROLS.anywhere, 'a table with a request');
  await button(bela, 'Let them in').click();
  await expect(status(bela)).toContainText('Anna was let in on another device');
  await button(anna, 'Players').click();
  await expect(dialog(anna)).toContainText('You can play, but not resign');
  await expect(button(anna, '(Resign|Move to another)')).toHaveCount(0);
  await button(anna, 'Close').click();
  await pushAt(anna, 'b1');
  await expect(result(bela)).toContainText('that another player let in: Anna. It does not count');
  await expect(result(bela).getByRole('columnheader', { name: 'Games won' })).toHaveCount(0);
  await fromMenu(bela, 'Saved games');
  await button(bela, 'Show').click();
  await expect(button(bela, 'Players')).toHaveCount(0);
  await expect(result(bela), 'the kept copy says so too').toContainText('It does not count');
  expect(await bela.evaluate(() => localStorage.getItem('foldalatti.results'))).toBeNull();
});

test('a nudge can be answered, and else a computer plays until its owner is back', WIDE, async ({ server, device }) => {
  const { anna, bela } = await tableOfTwo({ server, device }, blockRecord(CAPTURE));
  server.pass(120);
  await expect(status(bela)).toContainText('Anna has not moved for over two minutes');
  await button(bela, 'Nudge').click();
  await expect(button(bela, 'Let a computer play')).toHaveAttribute('aria-disabled', 'true');
  await button(anna, 'Still thinking').click();
  await expect(status(bela)).toContainText('Anna is still thinking. Waiting for Anna');
  server.pass(120);
  await button(bela, 'Nudge').click();
  await expect(anna.getByRole('alert')).toContainText('waiting for you');
  server.pass(60);
  await button(bela, 'Let a computer play').click();
  await expect(status(bela)).toContainText('A computer now plays for Anna');
  await expect(bela).toHaveTitle(/Your turn/);
  await button(anna, 'Take my seat back').click();
  await expect(status(bela)).toContainText('Anna is playing again');
  await settled(bela);
  await bela.locator('.hole:not([aria-disabled])').first().click();
  await expect(status(bela), 'news ends with one’s own move').not.toContainText('playing again');

  server.pass(120);
  await button(bela, 'Nudge').click();
  await expect(button(anna, 'Still thinking')).toBeVisible();
  server.pass(60);
  await button(bela, 'Let a computer play').click();
  await expect(bela).toHaveTitle(/Your turn/);
  await expect(status(anna)).toContainText('A computer has been playing for you');
  await expect(anna.locator('.hole[aria-disabled]')).toHaveCount(3);
  await settled(anna);
  await anna.locator('.hole:not([aria-disabled])').first().click();
  await expect(status(anna), 'a try at a move takes the seat back').toContainText('Waiting for Béla');
});

test(
  'deleting a game resigns it, which is told, and once all have resigned the end comes at once',
  WIDE,
  async ({ server, device }) => {
    const players = ['red', 'green', 'yellow'];
    const record = { ...ludo({ players }), seats: { yellow: { level: 1 } } };
    const { anna, bela } = await tableOfTwo({ server, device }, record);
    await fromMenu(anna, 'Saved games');
    await button(anna, 'Delete').click();
    await expect(dialog(anna).getByRole('alert')).toContainText('This resigns. You rank behind');
    await button(anna, 'Delete, and lose my seat').click();
    await expect(anna.getByRole('listitem')).toHaveCount(0);
    await expect(status(bela)).toContainText('Anna resigned, and a computer plays on');
    await resign(bela, 'computers finish the game at once');
    // Hundreds of moves, which would take minutes to show.
    await expect(result(bela).getByRole('rowheader')).toHaveText([
      /1\.Yellow computer$/,
      /2\..*resigned/,
      /3\..*resigned/,
    ]);
    await expect(status(bela)).not.toContainText(/(Anna|Béla) wins/);
    await expect(result(bela)).toContainText('A computer finished this game for Anna and Béla');
    await button(bela, 'Rematch').click();
    await expect(card(bela, 'red'), 'no seat is kept for someone who has deleted the game').toContainText('free seat');
  },
);

test('a freed seat is told in the lobby and on the table', WIDE, async ({ server, device }) => {
  const link = await invite(server.site, ludo({ players: ['red', 'green', 'yellow'] }));
  const [anna, bela] = [await device(link), await device(link)];
  await sitAs(anna, 'Anna', 'Red');
  await sitAs(bela, 'Béla', 'Green');
  await button(bela, 'Leave the seat').click();
  await expect(dialog(anna)).toContainText('The seat of Béla was freed');
  await button(anna, 'Close').click();
  await expect(status(anna)).toContainText('The seat of Béla was freed');
});

test('someone who resigned is never hailed, and a partner is warned of', WIDE, async ({ server, device }) => {
  const nearlyHome = recordLeadingTo({ red: [42, 39], green: [], yellow: [] }, { board: 40, pawns: 2 });
  const { anna, bela } = await tableOfTwo({ server, device }, { ...nearlyHome, seats: { yellow: { level: 1 } } });
  // Anna is to move, and resigns last, as her computer may win with its first roll.
  await resign(bela, 'A computer plays on in your place');
  await resign(anna, 'You rank behind');
  await expect(result(bela)).toBeVisible();
  await expect(bela.locator('[data-won]').filter({ hasText: /Anna|Béla/ })).toHaveCount(0);

  const teams = { players: ['red', 'green', 'yellow', 'blue'], teams: true };
  const table = await tableOfTwo(
    { server, device },
    ludo(teams, { seats: { green: { level: 1 }, blue: { level: 1 } } }),
  );
  await resign(table.anna, 'your partner Béla loses with you');
  await expect(result(table.bela).getByRole('rowheader').last()).toHaveText(/Anna.*resigned/);
});

test(
  'a refusal is told, and the first device takes a lent seat back with one press',
  WIDE,
  async ({ server, device }) => {
    const { link, anna, bela } = await tableOfTwo({ server, device }, blockRecord(CAPTURE));
    await anna.goto('about:blank');
    await expect(card(bela, 'red')).toContainText('away');
    const [stranger, other] = [await device(link), await device(link)];
    await button(stranger, 'That’s me: Red').click();
    await button(bela, 'No$').click();
    await expect(dialog(stranger)).toContainText('was turned down');
    await button(stranger, 'That’s me: Red').click();
    await expect(dialog(stranger)).toContainText('ten minutes');
    await button(other, 'That’s me: Red').click();
    await button(bela, 'Let them in').click();
    await expect(dialog(other)).toHaveCount(0);
    await anna.goto(link);
    await expect(status(anna)).toContainText('let another device into your seat');
    await button(anna, 'Take my seat back').click();
    await expect(status(other)).toContainText('took the seat back on the first device. You are watching');
    await pushAt(anna, 'b2');
    await expect(hole(bela, 'b2')).toHaveAccessibleName(/red on top/);
  },
);

for (const view of ['open', 'memory']) {
  test(
    `missed moves are named as such, and can be skipped unless hidden: ${view}`,
    WIDE,
    async ({ server, device }) => {
      const { link, anna, bela } = await tableOfTwo({ server, device }, blockRecord(CAPTURE, '', { view }));
      await pushAt(anna, 'a1');
      await expect(status(anna)).toContainText('Waiting for Béla');
      await anna.goto('about:blank');
      await expect(card(bela, 'red')).toContainText('away');
      await pushAt(bela, 'b1');
      await expect(status(bela)).toContainText('who is away');
      await anna.addInitScript(() => {
        // The table waits this long before it plays anything back.
        const { setTimeout: later } = window;
        window.setTimeout = (run, delay, ...rest) =>
          delay === 300 && !window.playBack
            ? Object.assign(window, { playBack: run }) && 0
            : later(run, delay, ...rest);
      });
      await anna.goto(link);
      await expect(status(anna)).toContainText('What you missed: 1 move left');
      await settled(anna);
      await expect(anna).not.toHaveTitle(/Your turn/);
      await expect(button(anna, 'Skip')).toHaveCount(view === 'open' ? 1 : 0);
      await (view === 'open' ? button(anna, 'Skip').click() : anna.evaluate(() => window.playBack()));
      await expect(anna).toHaveTitle(/Your turn/);
      await expect(hole(anna, 'b1')).toHaveAccessibleName(/black on top/);
      await expect(status(anna)).not.toContainText('What you missed');
    },
  );
}

test(
  'of two tabs with one seat only one chimes, and the other once that is closed',
  WIDE,
  async ({ server, device }) => {
    const countChimes = (context) =>
      context.addInitScript(() => {
        window.chimes = 0;
        window.OscillatorNode = class extends OscillatorNode {
          constructor(audio, options) {
            super(audio, options);
            window.chimes += options?.frequency === 659 ? 1 : 0;
          }
        };
      });
    const { link, anna, bela } = await tableOfTwo({ server, device }, blockRecord(CAPTURE), countChimes);
    const tab = await anna.context().newPage();
    await tab.goto(link);
    await pushAt(tab, 'a1');
    await expect(anna).not.toHaveTitle(/Your turn/);
    await anna.evaluate(() => Object.assign(window, { chimes: 0 }) && null);
    await pushAt(bela, 'b1');
    for (const one of [anna, tab]) {
      await expect(status(one)).toContainText('Béla pushed');
      await settled(one);
    }
    await expect.poll(() => Promise.all([anna, tab].map((one) => one.evaluate(() => window.chimes)))).toEqual([0, 1]);
    await pushAt(tab, 'c1');
    await expect(status(tab)).toContainText('Waiting for Béla');
    await tab.goto('about:blank');
    await pushAt(bela, 'a2');
    await expect.poll(() => anna.evaluate(() => window.chimes)).toBe(1);
  },
);

test(
  'the lobby stays for someone who is typing, and two of one name are told apart',
  WIDE,
  async ({ server, device }) => {
    const link = await invite(server.site, blockRecord(CAPTURE, '', { first: 'black' }));
    const [host, guest] = [await device(link), await device(link)];
    await sitAs(host, '', 'Red');
    await host.getByLabel('Name: Red').pressSequentially('And');
    await expect(dialog(guest)).toContainText('And');
    await sit(guest, 'andrea');
    await pushAt(guest, 'a1');
    await expect(status(host)).toContainText('andrea pushed');
    await host.keyboard.type('rea');
    await button(host, 'Start').click();
    await expect(status(guest)).toContainText('Waiting for Andrea (Red)');
    await expect(card(host, 'black')).toContainText('andrea (Black)');
  },
);

test(
  'Little ones online starts with two taps, and one switch on sitting down changes that',
  WIDE,
  async ({ server, device }) => {
    const twoTaps = (page) => page.getByRole('checkbox', { name: /^Two taps/ });
    const page = await device(await invite(server.site, blockRecord(CAPTURE)));
    await expect(twoTaps(page)).not.toBeChecked();
    await page.goto(await invite(server.site, ludo({ ...PRESETS.littleOnes, players: ['red', 'yellow'] })));
    await expect(dialog(page)).toContainText('Ki nevet');
    await expect(twoTaps(page)).toBeChecked();
    await twoTaps(page).uncheck();
    await page.reload();
    await button(page, 'Take a seat').click();
    await expect(twoTaps(page)).not.toBeChecked();
  },
);

test.describe('no false promise', () => {
  test('of an invitation with nobody far away', WIDE, async ({ server, device }) => {
    const page = await device(server.site + (await makeLinkHash(blockRecord(CAPTURE, 'a1'))));
    await fromMenu(page, 'Share', 'Continue online');
    await page.getByRole('checkbox', { name: 'Black' }).uncheck();
    await expect(button(page, 'Start')).toHaveAttribute('aria-disabled', 'true');
    await expect(dialog(page).getByRole('alert')).toContainText('nobody to invite');
  });

  test('of a backup: it leads to the game, and holds no key', WIDE, async ({ server, device }) => {
    const { anna, bela } = await tableOfTwo({ server, device }, blockRecord(CAPTURE));
    await fromMenu(anna, 'Saved games');
    const [download] = await Promise.all([anna.waitForEvent('download'), button(anna, 'Back up everything').click()]);
    const buffer = readFileSync(await download.path());
    const key = await anna.evaluate(
      () => JSON.parse(Object.entries(localStorage).find(([name]) => name.includes('.online.'))[1]).key,
    );
    expect([key.length, buffer.includes(key)]).toEqual([22, false]);
    await anna.goto('about:blank');
    await expect(card(bela, 'red')).toContainText('away');
    const fresh = await device(server.site);
    await fromMenu(fresh, 'Saved games');
    await dialog(fresh)
      .locator('input[type="file"]')
      .last()
      .setInputFiles({ name: 'backup.json', mimeType: 'application/json', buffer });
    await expect(fresh.getByRole('listitem')).toContainText(/Anna, Béla.*from a backup/);
    await button(fresh, 'Continue').click();
    await button(fresh, 'That’s me: Red').click();
    await button(bela, 'Let them in').click();
    await expect(card(fresh, 'red')).toContainText('you');
  });

  test('of a connection behind a filter, which it outlasts', WIDE, async ({ server, device }) => {
    let isFiltered = true;
    const filter = (context) =>
      context.routeWebSocket(/socket\.io/, (socket) => (isFiltered ? socket.close() : socket.connectToServer()));
    const page = await device(await invite(server.site, blockRecord(CAPTURE)), filter);
    await expect(page.getByRole('alert')).toContainText('blocks WebSockets');
    isFiltered = false;
    await expect(dialog(page)).toContainText('You are invited');
  });

  test('that a move or a resignation has been sent', WIDE, async ({ server, device }) => {
    const { anna, bela } = await tableOfTwo({ server, device }, blockRecord(CAPTURE));
    // With no offline copy here, the menu has to be loaded while the server is up.
    await fromMenu(anna, 'Close');
    await server.stop();
    await pushAt(anna, 'a1');
    await fromMenu(anna, 'Free play');
    await expect(dialog(anna)).toContainText('Your move has not got through');
    await button(anna, 'Stay').click();
    await resign(bela, 'The game ends, and you lose');
    await expect(dialog(bela)).toContainText('Your resignation has not got through');
    await fromMenu(anna, 'Free play');
    await expect(dialog(anna)).toContainText('If you leave now');
    await server.start();
    await expect(anna.locator('main')).toHaveAttribute('data-role', 'free');
    await expect(status(bela)).toContainText('Anna wins');
  });

  test('of a private link, a taken seat or a rematch', WIDE, async ({ server, device }) => {
    const link = await invite(server.site, ALMOST_WON);
    const messages = { isHeld: false, held: [] };
    const delay = (context) =>
      context.routeWebSocket(/socket\.io/, (socket) => {
        socket
          .connectToServer()
          .onMessage((text) => (messages.isHeld ? messages.held.push(() => socket.send(text)) : socket.send(text)));
      });
    const [anna, bela] = [await device(link), await device(link, delay)];
    await expect(button(bela, 'Sit here: Red')).toBeVisible();
    messages.isHeld = true;
    await sitAs(anna, 'Anna', 'Red');
    await button(bela, 'Sit here: Red').click();
    messages.isHeld = false;
    messages.held.forEach((send) => void send());
    await expect(bela.getByRole('alert')).toContainText('That seat is taken');
    await sitAs(bela, 'Béla', 'Black');
    await expect(bela.getByRole('alert')).toHaveCount(0);

    await button(anna, 'Players').click();
    await button(anna, 'Move to another device').click();
    const phone = await device(await anna.getByRole('textbox', { name: 'Private link' }).inputValue());
    await expect(button(phone, 'Play on here')).toBeVisible();
    await phone.reload();
    await button(phone, 'Play on here').click();
    await expect(status(bela)).toContainText('The seat of Anna moved to another device');
    await pushAt(phone, 'b1');
    await expect.poll(() => savedGames(phone)).toHaveLength(1);

    await fromMenu(phone, 'Saved games');
    await button(phone, 'Show').click();
    await expect(button(phone, 'Players')).toHaveCount(0);
    await button(phone, 'Rematch').click();
    await expect(card(phone, 'black')).toContainText(/Béla.*away/);
    await expect(status(bela)).toContainText('Anna wants a rematch');
    await phone.goto(link);
    await expect(status(phone)).toContainText('You have offered a rematch');
  });
});

test('a server that can store no games says so, for a seat far away and for an invitation', async ({ device }) => {
  const folder = makeFolder();
  const first = await serveHere({ folder });
  const link = await invite(first.site, blockRecord({ mode: 'capture' }));
  const second = await serveHere({ folder, site: process.env.TEST_SITE_FOLDER });
  try {
    const page = await device(link.replace(first.site, second.site));
    await expect(page.getByRole('alert')).toContainText('this server cannot store games');
    await button(page, 'Play').click();
    await player(page, 'Black', 'Someone far away').check();
    await expect(page.getByRole('dialog').locator('.warning')).toContainText('this server cannot store games');
  } finally {
    await Promise.all([first.close(), second.close()]);
    rmSync(folder, { recursive: true });
  }
});
