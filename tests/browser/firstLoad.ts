import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';

/**
 * Opens the site with Rapier held back, and pushes a peg in.
 * Gives the gzipped bytes of every file that the page asked for until that push had played out.
 */
export async function firstLoad(page, url, folder) {
  const files = new Set();
  page.on('request', (request) => files.add(request.url().slice(url.length) || 'index.html'));
  await page.route(/rapier/, () => {});
  await page.goto(url);
  await page.waitForSelector('.table[aria-busy="false"]');
  await page.locator('.hole[data-place="b2"]').click();
  await page.waitForSelector('.table[aria-busy="false"] .hole[data-latest]');
  const needed = [...files].filter((file) => !file.includes('rapier'));
  return Object.fromEntries(needed.map((file) => [file, gzipSync(readFileSync(join(folder, file))).length]));
}

export const kilobytesOf = (sizes) => Object.values(sizes).reduce((sum, bytes) => sum + bytes, 0) / 1000;
