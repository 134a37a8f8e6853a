import { defineConfig } from '@playwright/test';
import { QUIET_FLAGS } from '../../scripts/chromium.ts';

/**
 * Chromium repaints only the changed part of a tile, and shades a round corner slightly differently when it does.
 * A screenshot would then depend on which changes happened to share a frame.
 */
const WHOLE_TILES = '--disable-partial-raster';

export default defineConfig({
  testMatch: '*.spec.ts',
  globalSetup: './setUp.ts',
  outputDir: '../../test-results',
  reporter: 'list',
  forbidOnly: Boolean(process.env.CI),
  retries: 0,
  fullyParallel: true,
  // A test spends much of its time waiting, so it takes three to keep even two cores busy.
  workers: 3,
  timeout: 180_000,
  expect: { timeout: 45_000 },
  use: {
    baseURL: process.env.TEST_SITE_URL,
    launchOptions: { executablePath: process.env.CHROMIUM_PATH, args: [...QUIET_FLAGS, WHOLE_TILES] },
    actionTimeout: 45_000,
    viewport: { width: 640, height: 560 },
    // Most of a test's time goes into software WebGL's pixels.
    deviceScaleFactor: 0.5,
    locale: 'en-GB',
    serviceWorkers: 'block',
    contextOptions: { reducedMotion: 'reduce' },
    screenshot: 'only-on-failure',
  },
});
