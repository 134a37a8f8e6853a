// Chromium on the built site, for a file's tests. With PRINTED_PAGES set to a folder, what they print stays there.
import { mkdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { type Browser, chromium, type Page } from '@playwright/test';
import { afterAll, beforeAll, onTestFinished } from 'vitest';
import { provideChromium, QUIET_FLAGS } from '../../scripts/chromium.ts';
import { takeAwayWebGl } from '../browser/noWebGl.ts';
import { buildSite, serveSite } from '../browser/site.ts';
import { makeFolder } from '../online/servers.ts';

export function startPrinter() {
  const kept = process.env.PRINTED_PAGES;
  const output = kept ?? makeFolder();
  let folder: string;
  let site: Awaited<ReturnType<typeof serveSite>>;
  let browser: Browser;

  beforeAll(async () => {
    mkdirSync(output, { recursive: true });
    folder = buildSite();
    site = await serveSite(folder);
    browser = await chromium.launch({ executablePath: provideChromium(), args: QUIET_FLAGS });
  });

  afterAll(async () => {
    await browser?.close();
    await site?.close();
    folder && rmSync(folder, { recursive: true });
    kept || rmSync(output, { recursive: true });
  });

  return {
    output,
    async open(hash: string, settings: object, viewport = { width: 1280, height: 720 }, stored = {}): Promise<Page> {
      const page = await browser.newPage({ viewport, serviceWorkers: 'block' });
      onTestFinished(() => page.close());
      await takeAwayWebGl(page);
      await page.addInitScript(
        (states) => {
          for (const [key, state] of Object.entries(states)) {
            localStorage.setItem(`foldalatti.${key}`, JSON.stringify({ version: 1, state }));
          }
        },
        { settings, ...stored },
      );
      await page.goto(site.url + hash);
      return page;
    },
    async print(page: Page, name: string, options: Parameters<Page['pdf']>[0]): Promise<string> {
      await page.waitForFunction(() => document.querySelector('.printed') && document.fonts.status === 'loaded');
      const path = join(output, `${name}.pdf`);
      await page.pdf({ path, ...options });
      return path;
    },
  };
}
