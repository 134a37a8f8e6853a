import { test as base, expect } from '@playwright/test';
import { takeAwayWebGl } from './noWebGl.ts';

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
