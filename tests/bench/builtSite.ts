import { rmSync } from 'node:fs';
import { chromium } from '@playwright/test';
import { provideChromium, QUIET_FLAGS, SOFTWARE_WEBGL } from '../../scripts/chromium.ts';
import { buildSite, serveSite } from '../browser/site.ts';

/** Builds and serves the site, starts Chromium, and clears both away after the work. */
export async function withBuiltSite(work, { compressed = false } = {}) {
  const folder = buildSite({ compressed });
  const site = await serveSite(folder);
  const browser = await chromium.launch({ executablePath: provideChromium(), args: [...QUIET_FLAGS, SOFTWARE_WEBGL] });
  try {
    await work({ browser, url: site.url, folder });
  } finally {
    await browser.close();
    site.close();
    rmSync(folder, { recursive: true });
  }
}

export const settled = (page) => page.waitForSelector('.table[aria-busy="false"]');
