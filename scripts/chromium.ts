import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from '@playwright/test';

/** The headless shell comes first, as it opens a page in half the time. */
const PROGRAMS = ['chromium-headless-shell', 'chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'];

function onPath(programs: readonly string[]): string | undefined {
  const folders = (process.env.PATH ?? '').split(delimiter);
  return programs.flatMap((program) => folders.map((folder) => join(folder, program))).find((path) => existsSync(path));
}

/** A Chromium that is there already. */
function findChromium(): string | undefined {
  return (
    process.env.CHROMIUM_PATH || (onPath(PROGRAMS) ?? [chromium.executablePath()].find((path) => existsSync(path)))
  );
}

function run(command: string): void {
  console.error(`No Chromium found; running: ${command}`);
  spawnSync(command, { shell: true, stdio: 'inherit', env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' } });
}

/** The browser for the tests and the bench: `CHROMIUM_PATH`, else one on the PATH, else a newly installed one. */
export function provideChromium(): string {
  const setting = process.env.CHROMIUM_PATH;
  if (setting) {
    if (!existsSync(setting)) {
      throw new Error(`CHROMIUM_PATH names no file: ${setting}`);
    }
    return setting;
  }
  if (!findChromium() && process.getuid?.() === 0 && onPath(['apt-get'])) {
    run('apt-get update; apt-get install --yes --no-install-recommends chromium chromium-headless-shell');
  }
  if (!findChromium()) {
    run('npx playwright install chromium --no-shell');
  }
  const path = findChromium();
  if (!path) {
    throw new Error('Chromium could not be installed. Install it, or set CHROMIUM_PATH to its program file.');
  }
  return path;
}

/** Keeps the browser itself off the network. */
export const QUIET_FLAGS = ['--disable-background-networking', '--disable-component-update', '--disable-quic'];

/** Draws alike on every machine, even one with a graphics card. */
export const SOFTWARE_WEBGL = '--use-angle=swiftshader';
