import { rmSync } from 'node:fs';
import { provideChromium } from '../../scripts/chromium.ts';
import { buildSite, serveSite } from './site.ts';

/** Runs once. The workers inherit these variables, and read the configuration again with them. */
export default async function setUp() {
  process.env.CHROMIUM_PATH = provideChromium();
  const folder = buildSite();
  const site = await serveSite(folder, Number(process.env.TEST_PORT ?? 0));
  process.env.TEST_SITE_FOLDER = folder;
  process.env.TEST_SITE_URL = site.url;
  return () => {
    site.close();
    rmSync(folder, { recursive: true });
  };
}
