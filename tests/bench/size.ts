import { firstLoad, kilobytesOf } from '../browser/firstLoad.ts';
import { withBuiltSite } from './builtSite.ts';

const LOCALES = ['en-GB', 'hu-HU'];
const KINDS = { script: /\.js$/, model: /\.glb$/, fonts: /\.woff2$/, 'page, style and icon': /\.(html|css|svg|png)$/ };

function byKind(sizes) {
  const share = (pattern) => Object.fromEntries(Object.entries(sizes).filter(([file]) => pattern.test(file)));
  const kinds = Object.entries({ ...KINDS, all: /./ });
  return Object.fromEntries(kinds.map(([kind, pattern]) => [kind, +kilobytesOf(share(pattern)).toFixed(1)]));
}

export function run(): Promise<void> {
  return withBuiltSite(async ({ browser, url, folder }) => {
    const rows = {};
    for (const locale of LOCALES) {
      const page = await browser.newPage({ locale, serviceWorkers: 'block' });
      rows[locale] = byKind(await firstLoad(page, url, folder));
      await page.close();
    }
    console.log('Gzipped kB until the block is drawn and a push has played out (target: at most 480)');
    console.table(rows);
  });
}
