import { cpSync, mkdtempSync, readdirSync, readFileSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { OFFER_PATH } from '../../src/online/offer.ts';
import { makeLinkHash } from '../../src/rules/record/link.ts';
import { blockRecord, OPENING } from '../rules/foldalatti/games.ts';
import { button, fromMenu, press, status } from './block.ts';
import { test as base, expect, settled, WIDE } from './fixtures.ts';
import { serveSite } from './site.ts';

/** A copy of the site on a server of its own, which a test may change or stop. */
const test = base.extend({
  site: async ({ context: _ }, use) => {
    const folder = mkdtempSync(join(tmpdir(), 'foldalatti-offline-'));
    cpSync(process.env.TEST_SITE_FOLDER, folder, { recursive: true });
    const server = await serveSite(folder);
    await use({ folder, ...server });
    server.close();
    rmSync(folder, { recursive: true });
  },
});
test.use({ serviceWorkers: 'allow' });

const NEVER_STORED = ['sw.js', OFFER_PATH];
const filesIn = (folder) =>
  readdirSync(folder, { recursive: true }).filter(
    (file) => statSync(join(folder, file)).isFile() && !NEVER_STORED.includes(file),
  );

async function visit(page, url) {
  await page.goto(url);
  await settled(page);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
}

const unreachable = (page, files) =>
  page.evaluate(async (paths) => {
    const answers = await Promise.allSettled(paths.map((path) => fetch(path, { cache: 'no-store' })));
    return paths.filter((_, index) => !answers[index].value?.ok);
  }, files);

/** As a new build would: every script has another name, and the old ones are gone. */
function publishNewVersion(folder) {
  const scripts = readdirSync(join(folder, 'assets')).filter((name) => name.endsWith('.js'));
  for (const file of ['index.html', 'sw.js', ...scripts.map((name) => `assets/${name}`)]) {
    const text = readFileSync(join(folder, file), 'utf8').replaceAll('"revision":"', '"revision":"new');
    writeFileSync(
      join(folder, file),
      scripts.reduce((renamed, name) => renamed.replaceAll(name, `new-${name}`), text),
    );
  }
  for (const name of scripts) {
    renameSync(join(folder, 'assets', name), join(folder, 'assets', `new-${name}`));
  }
}

/** The player returns to the page, which finds a new version but cannot fetch all of it. */
async function interruptAnUpdate(page, folder) {
  renameSync(join(folder, 'icon.svg'), join(folder, 'away'));
  await page.evaluate(async () => {
    const registration = await navigator.serviceWorker.ready;
    await new Promise((resolve) => {
      registration.onupdatefound = () => {
        registration.installing.onstatechange = ({ target }) => target.state === 'redundant' && resolve();
      };
      document.dispatchEvent(new Event('visibilitychange'));
    });
  });
  renameSync(join(folder, 'away'), join(folder, 'icon.svg'));
}

const runsNewVersion = (page) => page.evaluate(() => document.querySelector('script').src.includes('/new-'));

async function accept(page) {
  await Promise.all([page.waitForEvent('load'), page.getByRole('button', { name: 'Update' }).click()]);
  await settled(page);
}

test('after one visit every file is there with no network, and a link opens and plays', async ({ page, site }) => {
  await page.addInitScript(() => {
    if (location.protocol === 'about:') {
      return;
    }
    const { register } = ServiceWorkerContainer.prototype;
    ServiceWorkerContainer.prototype.register = function (...values) {
      window.wasLiveWhenStored = document.querySelector('canvas').width !== 300;
      return register.apply(this, values);
    };
  });
  await visit(page, site.url);
  expect(await page.evaluate(() => window.wasLiveWhenStored), 'the table comes before the offline copy').toBe(true);
  site.close();
  expect(await unreachable(page, filesIn(site.folder))).toEqual([]);

  const record = { format: 1, game: 'foldalatti', options: { mode: 'capture' }, first: 'red', moves: ['a1'] };
  await page.goto('about:blank');
  await visit(page, `${site.url}?from=chat${await makeLinkHash(record)}`);
  await page.getByRole('button', { name: /^centre/ }).click();
  await expect(page.getByRole('button', { name: /^centre.*black/i })).toBeVisible();
});

test(
  'with no network a computer answers, the rules and a lesson open, and Ludo is played',
  WIDE,
  async ({ page, site }) => {
    await visit(page, site.url);
    site.close();
    await page.goto('about:blank');
    const againstPerfect = blockRecord({ mode: 'capture' }, OPENING, { seats: { black: { level: 4 } } });
    await visit(page, site.url + (await makeLinkHash(againstPerfect)));
    await expect(status(page)).toContainText('Black computer pushed');
    await fromMenu(page, 'Rules');
    await expect(status(page)).toContainText('it is your captive');
    await press(page, 'Leave');
    await fromMenu(page, 'Learn');
    await button(page, 'Ki nevet a végén. Ludo').click();
    await expect(status(page)).toContainText('a pawn needs a six');
    await settled(page);
    await press(page, 'Roll');
    await expect(status(page)).toContainText('A six!');
    await expect(page.getByRole('alert')).toHaveCount(0);
  },
);

test('the browser accepts the manifest, and its icons are there', WIDE, async ({ page, site }) => {
  await visit(page, site.url);
  const browser = await page.context().newCDPSession(page);
  const { errors, data } = await browser.send('Page.getAppManifest');
  expect([errors, JSON.parse(data).name]).toEqual([[], 'Földalatti']);
  expect(
    await unreachable(
      page,
      JSON.parse(data).icons.map(({ src }) => src),
    ),
  ).toEqual([]);
});

test(
  'a new version is offered, even after interrupted tries, and replaces only the tab that accepts it',
  WIDE,
  async ({ page, context, site, allowErrors }) => {
    allowErrors(/icon\.svg|bad-precaching-response/);
    const oldFiles = filesIn(site.folder);
    await visit(page, site.url);
    await page.evaluate(() => Object.assign(window, { neverReloaded: true }));
    publishNewVersion(site.folder);

    await interruptAnUpdate(page, site.folder);
    await interruptAnUpdate(page, site.folder);
    await expect(page.getByText('A new version is ready')).toHaveCount(0);
    await page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
    await expect(page.getByText('A new version is ready')).toBeVisible();

    const other = await context.newPage();
    await visit(other, site.url);
    await expect(other.getByText('A new version is ready')).toBeVisible();
    expect(await runsNewVersion(other)).toBe(false);
    await accept(other);
    expect(await runsNewVersion(other)).toBe(true);

    await page.bringToFront();
    expect(await page.evaluate(() => window.neverReloaded)).toBe(true);
    expect(await unreachable(page, oldFiles)).toEqual([]);
    await accept(page);
    expect(await runsNewVersion(page)).toBe(true);
  },
);

test('the content policy names no other host, and refuses an inline script', async ({ page, allowErrors }) => {
  allowErrors(/Content.Security.Policy|Content policy violation: script-src/);
  await page.goto('./');
  const policy = await page.locator('meta[http-equiv="Content-Security-Policy"]').getAttribute('content');
  expect(policy).toContain("default-src 'self'");
  expect(policy).not.toMatch(/https?:|\*|\.|'unsafe-/);
  const ran = await page.evaluate(() => {
    document.head.append(Object.assign(document.createElement('script'), { text: 'window.ran = true' }));
    return 'ran' in window;
  });
  expect(ran).toBe(false);
});
