// Every dialog, and the online screens, through `sweep`.
import { rmSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { makeInvitationLink } from '../../src/online/links.ts';
import { createGame } from '../../src/online/socket.ts';
import { makeToken } from '../../src/online/tokens.ts';
import { makeLinkHash } from '../../src/rules/record/link.ts';
import { backup } from '../../src/words/languages/en/backup.ts';
import english from '../../src/words/languages/en.ts';
import { makeFolder, serveHere } from '../online/servers.ts';
import { blockRecord, OPENING } from '../rules/foldalatti/games.ts';
import { button, player, press, push, status } from './block.ts';
import { expect, followLink, openPage, openRecord, settled, takeAwayWebGl, WIDE } from './fixtures.ts';
import { test as base, sweep } from './layoutSweep.ts';
import { NEW_GAME } from './ludoTable.ts';

const test = base.extend<{ site: string }>({
  site: async ({ browserName: _ }, use) => {
    const folder = makeFolder();
    const server = await serveHere({ folder, site: process.env.TEST_SITE_FOLDER });
    await use(server.site);
    await server.close();
    rmSync(folder, { recursive: true });
  },
});

const GAME = blockRecord({ mode: 'capture' }, `${OPENING} b1 b1`, { seats: { red: { name: 'Erzsébet-Annamária' } } });
const FOUR_SEATS = { ...NEW_GAME, options: {}, seats: { green: { level: 1 }, blue: { level: 1 } } };

/** With every fold open. */
async function sweepDialog(page: Page, screen: string, shows: string): Promise<void> {
  const dialog = page.getByRole('dialog');
  await expect(dialog.getByText(shows).first()).toBeAttached();
  await dialog.locator('details').evaluateAll((folds) => folds.map((fold) => fold.setAttribute('open', '')));
  await sweep(page, screen);
}

async function openFromMenu(page: Page, ...entries: string[]): Promise<void> {
  while ((await page.getByRole('dialog').count()) > 0) {
    await page.keyboard.press('Escape');
    await settled(page);
  }
  await button(page, 'Menu').click();
  for (const entry of entries) {
    await button(page.getByRole('dialog'), entry).click();
  }
}

test.describe('nothing is cut, covered or out of view', WIDE, () => {
  test.describe('in the dialogs', () => {
    // They are the same over the flat board, which starts sooner.
    test.use({ flat: true });

    test('that start a game', async ({ page }) => {
      const { chooser, mode } = english.block;
      await openPage(page);
      await button(page, 'Play').click();
      await sweepDialog(page, 'chooser', chooser.moreModes);
      await button(page, chooser.moreModes).click();
      await player(page, 'Red', 'Computer').check();
      for (const { name } of [mode.patternBelow, mode.solitaire]) {
        await page.getByRole('radio', { name }).first().check();
        await sweepDialog(page, `chooser ${name}`, name);
      }
      await page.getByRole('radio', { name: english.page.game.ludo.name }).check();
      await player(page, 'Yellow', 'Computer').check();
      await page.getByRole('checkbox', { name: english.page.readAloud.name }).check();
      await sweepDialog(page, 'chooser ludo', english.ludo.rule.mustEnter.name);
    });

    test('of the menu', async ({ page }) => {
      const words = english.page;
      await openRecord(page, NEW_GAME);
      await press(page, 'Roll');
      await openRecord(page, GAME);
      await push(page, 'a1');
      for (const [shows, ...entries] of [
        [words.menu.help],
        [english.learn.drill.title, 'Learn'],
        ['far left', 'Help', words.position],
        [words.menu.saveFile, 'Share'],
        [english.online.whoIsFar, 'Share', english.online.goOnline],
        [backup.title, 'Saved games'],
        [words.settings.forcedMoves, 'Settings'],
        [words.keys.holes, 'Help'],
      ]) {
        await openFromMenu(page, ...entries);
        await sweepDialog(page, ['menu', ...entries].join(' '), shows);
      }
    });

    test('of the analysis table', async ({ page }) => {
      const { editor } = english.learn;
      await openPage(page, '#editor');
      await press(page, 'Set-up');
      await page.getByLabel('Way to play').selectOption('patternBelow');
      await sweepDialog(page, 'set-up', editor.first);
      await press(page, 'Close');
      await press(page, 'Drafts');
      await sweepDialog(page, 'drafts', editor.open);
      await press(page, 'Close');
      await press(page, 'Done');
      await press(page, 'Play on');
      await sweepDialog(page, 'play on', editor.opponent);
      await openRecord(page, { ...NEW_GAME, options: {}, moves: ['roll:6', 'enter'] });
      await openFromMenu(page, 'Analyse');
      await press(page, 'Luck$');
      await sweepDialog(page, 'luck', english.analysis.luck.ownChoices);
    });

    test('about a game that is not saved', async ({ page }) => {
      await openRecord(page, GAME);
      await page.evaluate(() => {
        const { setItem } = Storage.prototype;
        Storage.prototype.setItem = function (key, value) {
          if (key.startsWith('foldalatti.game.')) {
            throw new DOMException('full', 'QuotaExceededError');
          }
          setItem.call(this, key, value);
        };
      });
      await push(page, 'a1');
      await expect(page.getByRole('alert')).toContainText('not saved');
      await sweep(page, 'unsaved notice');
      await followLink(page, await makeLinkHash(NEW_GAME));
      await sweepDialog(page, 'unsaved', english.page.unsaved.leave);
    });
  });

  for (const record of [blockRecord({ mode: 'majority' }, OPENING), FOUR_SEATS]) {
    test(`online, in ${record.game}`, async ({ page, site, browser }) => {
      const named = (screen: string): string => `online ${record.game} ${screen}`;
      const game = await createGame(site, { record, key: makeToken(), seats: [] });
      const link = makeInvitationLink(site, game);
      await page.goto(link);
      await sweepDialog(page, named('invited'), 'Sit here');
      await page.getByLabel('Your name').fill('Erzsébet-Annamária');
      await button(page, 'Sit here').first().click();
      await sweepDialog(page, named('invite'), english.online.link.about);
      await page.keyboard.press('Escape');
      await expect(page.getByRole('dialog')).toBeHidden();
      await sweep(page, named('lobby'));

      const guest = await browser.newPage();
      await takeAwayWebGl(guest);
      await guest.goto(link);
      await button(guest, 'Sit here').click();
      await expect(button(page, 'Players')).toBeVisible();
      await sweep(page, named('game'));
      await button(page, 'React').click();
      await sweep(page, named('reactions'));
      await page.keyboard.press('Escape');
      await button(page, 'Players').click();
      await sweepDialog(page, named('players'), 'Move to another device');
      await button(page, 'Move to another device').click();
      await sweepDialog(page, named('private link'), english.online.link.privateAbout);
      await page.keyboard.press('Escape');

      // Only in a game for two does resigning end it.
      if (record !== FOUR_SEATS) {
        await button(guest, 'Players').click();
        await button(guest, 'Resign').click();
        await button(guest, 'Yes, resign').click();
        await expect(status(page)).toContainText('resigned');
        await expect(button(page, 'Rematch')).toBeVisible();
        await sweep(page, named('result'));
      }
      await guest.close();
    });
  }
});
