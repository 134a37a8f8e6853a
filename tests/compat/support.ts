import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { OLDEST_BROWSERS } from '../../scripts/browsers.ts';

const data = JSON.parse(readFileSync(createRequire(import.meta.url).resolve('@mdn/browser-compat-data'), 'utf8'));

/** A feature of MDN's data, by a path such as `api.AbortSignal.any_static`. */
export const entryAt = (path) =>
  path.split('.').reduce((node, key) => (node && Object.hasOwn(node, key) ? node[key] : undefined), data)?.__compat;

const versionOf = (text) => Number.parseFloat(String(text).replace('≤', ''));

/** The supported browsers that lack a feature. In CSS a prefixed form counts, as the bundler adds prefixes. */
export function browsersWithout(path) {
  const has = (oldest) => (one) =>
    versionOf(one.version_added) <= oldest &&
    !(versionOf(one.version_removed) <= oldest) &&
    !one.flags &&
    (path.startsWith('css.') || !(one.prefix || one.alternative_name));
  return Object.entries(OLDEST_BROWSERS)
    .filter(([name, oldest]) => ![entryAt(path).support[name] ?? []].flat().some(has(oldest)))
    .map(([name, oldest]) => `${name} ${oldest}`);
}
