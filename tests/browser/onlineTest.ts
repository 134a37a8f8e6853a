import { rmSync } from 'node:fs';
import { makeInvitationLink } from '../../src/online/links.ts';
import { createGame } from '../../src/online/socket.ts';
import { makeToken } from '../../src/online/tokens.ts';
import { makeFolder, serveHere } from '../online/servers.ts';
import { button, hole } from './block.ts';
import { test as base, expect, settled, takeAwayWebGl } from './fixtures.ts';

export const test = base.extend({
  server: async ({ browserName: _ }, use) => {
    const folder = makeFolder();
    const start = (port = 0) => serveHere({ folder, site: process.env.TEST_SITE_FOLDER, port });
    let running = await start();
    await use({
      site: running.site,
      pass: (seconds) => running.pass(seconds),
      stop: () => running.close(),
      async start() {
        running = await start(running.port);
      },
    });
    await running.close();
    rmSync(folder, { recursive: true });
  },
  /** Opens a link on a device of its own. It has the flat board, as three scenes at once would crawl. */
  device: async ({ browser }, use) => {
    const contexts = [];
    const errors = [];
    await use(async (link, prepare) => {
      const context = await browser.newContext();
      await prepare?.(context);
      contexts.push(context);
      context.on('weberror', (error) => errors.push(String(error.error())));
      await takeAwayWebGl(context);
      const page = await context.newPage();
      await page.goto(link);
      return page;
    });
    await Promise.all(contexts.map((context) => context.close()));
    expect(errors).toEqual([]);
  },
});

export const card = (page, seat) => page.locator(`.seat[data-seat="${seat}"]`);
export const invitation = (page) => page.getByRole('textbox', { name: 'Invitation' }).inputValue();

export async function sit(page, name) {
  await page.getByLabel('Your name').fill(name);
  await button(page, 'Sit here').click();
}

export async function pushAt(page, place) {
  await expect(page).toHaveTitle(/Your turn/);
  await settled(page);
  await hole(page, place).click();
}

export async function invite(site, record) {
  return makeInvitationLink(site, await createGame(site, { record, key: makeToken(), seats: [] }));
}
