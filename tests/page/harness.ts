import { test as base, describe, expect as plainExpect } from 'vitest';
import { Browser } from './harness/browser.ts';
import { makeExpect } from './harness/expect.ts';

let browser: Browser;

export const expect = makeExpect((attempt) => browser.until(attempt));

/** Gives a test its `page`. It fails on a console error or an uncaught error. */
export const test = base.extend({
  locale: 'en-GB',
  context: async ({ locale }, use) => {
    browser = new Browser(locale);
    await use(browser);
    browser.close();
    plainExpect(browser.errors, 'errors in the page').toEqual([]);
  },
  page: ({ context }, use) => use(context.newPage()),
});

Object.assign(test, {
  describe,
  /** Of Playwright's options, only `locale` means anything here. */
  use: ({ locale }) => locale && test.override({ locale }),
});
