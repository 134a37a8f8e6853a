import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { OPTIONAL_FEATURES } from './optional.ts';
import { scriptFeatures } from './scriptFeatures.ts';
import { styleFeatures } from './styleFeatures.ts';
import { browsersWithout } from './support.ts';

const sources = readdirSync('src', { recursive: true }).map((file) => `src/${file.replaceAll('\\', '/')}`);
const scripts = sources.filter((file) => /\.tsx?$/.test(file) && !/^src\/(cli|server)\//.test(file));
const isServiceWorker = (file) => file.startsWith('src/offline/');

const lacking = (uses) => uses.filter(({ feature }) => browsersWithout(feature).length > 0);

/** If this lists a feature: do without it, or make the page work where it is missing and say how in optional.ts. */
function unexcused(uses) {
  const lines = lacking(uses)
    .filter(({ feature }) => !Object.keys(OPTIONAL_FEATURES).some((name) => `${feature}.`.startsWith(`${name}.`)))
    .map(({ feature, file }) => `${file}: ${feature} is not in ${browsersWithout(feature).join(', ')}`);
  return [...new Set(lines)];
}

test('the scripts need nothing that a supported browser lacks', () => {
  const uses = [
    ...scriptFeatures(
      'tsconfig.json',
      scripts.filter((file) => !isServiceWorker(file)),
    ),
    ...scriptFeatures('src/offline/tsconfig.json', scripts.filter(isServiceWorker)),
  ];
  expect(unexcused(uses)).toEqual([]);
});

test('the styles need nothing that a supported browser lacks', () => {
  const sheets = sources.filter((file) => file.endsWith('.css'));
  const uses = sheets.flatMap((file) =>
    styleFeatures(readFileSync(file, 'utf8')).map((feature) => ({ feature, file })),
  );
  expect(unexcused(uses)).toEqual([]);
});

test('the check knows a feature that is too new from one that is old enough', () => {
  const folder = mkdtempSync(join(tmpdir(), 'foldalatti-compat-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, 'tsconfig.json'), '{"compilerOptions":{"lib":["ESNext","DOM"],"types":[]}}');
  writeFileSync(
    join(folder, 'new.ts'),
    `AbortSignal.any([AbortSignal.timeout(1)]); document.body.checkVisibility(); Promise.any([]); [1].toSorted();
     Promise.withResolvers(); new Set().union(new Set()); new Map().keys().toArray(); requestIdleCallback(() => {});`,
  );
  const uses = lacking(scriptFeatures(join(folder, 'tsconfig.json'), [join(folder, 'new.ts')]));
  expect(uses.map(({ feature }) => feature.split('.').at(-1))).toEqual([
    'any_static',
    'checkVisibility',
    'withResolvers',
    'union',
    'toArray',
    'requestIdleCallback',
  ]);
  const css = 'a:hover, ::details-content { color: light-dark(red, blue); field-sizing: content; display: grid }';
  expect(styleFeatures(css).filter((feature) => browsersWithout(feature).length > 0)).toEqual([
    'css.selectors.details-content',
    'css.types.color.light-dark',
    'css.properties.field-sizing',
    'css.properties.field-sizing.content',
  ]);
});
