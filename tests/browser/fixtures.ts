import { type BrowserContext, test as base, expect, type Page } from '@playwright/test';
import { makeLinkHash } from '../../src/rules/record/link.ts';
import type { GameRecord } from '../../src/rules/record/record.ts';

export { expect };

interface Fixtures {
  /** Names errors that this test brings about on purpose: `allowErrors(/Failed to load/)`. */
  allowErrors: (...patterns: RegExp[]) => void;
  /** The tier of a first visit. `test.use({ quality: null })` leaves it to the page. */
  quality: string | null;
  /** `test.use({ flat: true })` takes WebGL away. It halves the time of a test that is not about the scene. */
  flat: boolean;
}

function pinQuality(quality: string) {
  try {
    if (localStorage.getItem('foldalatti.settings') === null) {
      localStorage.setItem('foldalatti.settings', JSON.stringify({ version: 1, state: { quality } }));
    }
  } catch {
    // A blank page has no storage, and some tests block it.
  }
}

function reportViolations() {
  document.addEventListener('securitypolicyviolation', (event) =>
    console.error(`Content policy violation: ${event.violatedDirective} ${event.blockedURI}`),
  );
}

/** Fails on a console error, an uncaught error, a content policy violation or a request to another host. */
export const test = base.extend<Fixtures>({
  quality: ['cheap', { option: true }],
  flat: [false, { option: true }],
  allowErrors: [
    async ({ context, baseURL, quality, flat }, use) => {
      const errors: string[] = [];
      const allowed: RegExp[] = [];
      const strangers: string[] = [];
      context.on('console', (message) => {
        if (message.type() === 'error') {
          errors.push(`${message.text()} (${message.location().url})`);
        }
      });
      context.on('weberror', (error) => errors.push(error.error().stack || String(error.error())));
      context.on('request', (request) => {
        const url = new URL(request.url());
        if (/^(http|ws)/.test(url.protocol) && url.hostname !== new URL(baseURL).hostname) {
          strangers.push(url.href);
        }
      });
      await context.addInitScript(reportViolations);
      if (quality) {
        await context.addInitScript(pinQuality, quality);
      }
      if (flat) {
        await takeAwayWebGl(context);
      }
      await use((...patterns) => allowed.push(...patterns));
      expect(strangers, 'requests to other hosts').toEqual([]);
      expect(
        errors.filter((error) => !allowed.some((pattern) => pattern.test(error))),
        'errors in the page',
      ).toEqual([]);
    },
    { auto: true },
  ],
});

/** Waits until the scene has loaded and nothing moves. */
export async function settled(page: Page) {
  await page.waitForFunction(
    () => !document.querySelector('[aria-busy="true"]') && document.querySelector('[aria-busy="false"]'),
    null,
    { polling: 25 },
  );
}

/** Opens the page, with this hash if any, as a fresh load. The site is under a sub-path, so never go to `/`. */
export async function openPage(page: Page, hash = '') {
  if (page.url() !== 'about:blank') {
    await page.goto('about:blank');
  }
  await page.goto(`./${hash}`);
  await settled(page);
}

export async function openRecord(page: Page, record: GameRecord) {
  await openPage(page, await makeLinkHash(record));
}

/** Follows a link in the page that is open, with no reload. */
export function followLink(page: Page, hash: string) {
  return page.evaluate((next) => Object.assign(location, { hash: next }) && null, hash);
}

/** From the next load on. */
export function takeAwayWebGl(page: Page | BrowserContext) {
  return page.addInitScript(() => {
    HTMLCanvasElement.prototype.getContext = () => null;
  });
}

function loadDice({ key, values }: { key: string; values: number[] }) {
  if (location.protocol === 'about:') {
    return;
  }
  const draw = crypto.getRandomValues.bind(crypto);
  // Counted in the session's storage, so that a reload goes on with the next value.
  window.seededDice = { key, values };
  crypto.getRandomValues = (array) => {
    const { key, values } = window.seededDice;
    const used = Number(sessionStorage.getItem(key));
    if (!(array instanceof Uint8Array) || array.length !== 1 || used >= values.length) {
      return draw(array);
    }
    sessionStorage.setItem(key, String(used + 1));
    array[0] = values[used] - 1;
    return array;
  };
}

let seedings = 0;

/** The next dice show these values, one a die; later ones are random. Call it before or after opening the page. */
export async function seedDice(page: Page, values: number[]) {
  seedings += 1;
  const seeding = { key: `test.diceUsed.${seedings}`, values };
  await page.addInitScript(loadDice, seeding);
  await page.evaluate(loadDice, seeding);
}
