import { settled, withBuiltSite } from './builtSite.ts';

const LOCALES = ['en-GB', 'hu-HU', 'de-DE'];
const KINDS = {
  script: /\.js$/,
  model: /\.glb$/,
  fonts: /\.woff2$/,
  'page, style, pictures': /(\/|\.(css|svg|png|webp|avif|webmanifest))$/,
};
const SLOW_NETWORK = { offline: false, latency: 150, downloadThroughput: 1.6e6 / 8, uploadThroughput: 750e3 / 8 };

const isPhysics = (url) => url.includes('rapier');
const kilobytes = (files) => +(files.reduce((sum, { bytes }) => sum + bytes, 0) / 1000).toFixed(1);
const secondsIn = (page) => page.evaluate(() => +(performance.now() / 1000).toFixed(2));

/** Slows the page's network, and lists what it asks for. The bytes are those on the wire, headers included. */
async function watchNetwork(page) {
  const files = new Map();
  const devTools = await page.context().newCDPSession(page);
  await devTools.send('Network.enable');
  await devTools.send('Network.emulateNetworkConditions', SLOW_NETWORK);
  devTools.on('Network.requestWillBeSent', ({ requestId, request: { url } }) => {
    if (url.startsWith('http')) {
      files.set(requestId, { url, bytes: 0 });
    }
  });
  devTools.on('Network.dataReceived', ({ requestId, encodedDataLength }) => {
    if (files.has(requestId)) {
      files.get(requestId).bytes += encodedDataLength;
    }
  });
  devTools.on('Network.loadingFinished', ({ requestId, encodedDataLength }) => {
    const file = Object.assign(files.get(requestId) ?? {}, { bytes: encodedDataLength });
    file.kilobytesSoFar = kilobytes([...files.values()]);
  });
  return () => [...files.values()];
}

async function firstVisit(browser, url, locale) {
  const page = await browser.newPage({ locale, viewport: { width: 390, height: 700 }, serviceWorkers: 'block' });
  const askedFor = await watchNetwork(page);
  await page.goto(url, { waitUntil: 'commit' });
  await settled(page);
  const live = await secondsIn(page);
  await page.locator('.hole[data-place="b2"]').click();
  await page.waitForSelector('.hole[data-latest]');
  const pushed = await secondsIn(page);
  const needed = askedFor().filter((file) => !isPhysics(file.url));
  await page.waitForFunction(() => performance.getEntriesByType('resource').some(({ name }) => name.endsWith('.wasm')));
  const physics = await secondsIn(page);
  await page.waitForLoadState('networkidle');
  const picture = await page.evaluate(
    () => performance.getEntriesByType('resource').find(({ name }) => name.endsWith('.avif')).responseEnd,
  );
  await page.close();
  const byKind = Object.entries(KINDS).map(([kind, ending]) => [
    kind,
    kilobytes(needed.filter((file) => ending.test(file.url))),
  ]);
  return {
    sizes: {
      'until the picture': needed.find((file) => file.url.endsWith('.avif')).kilobytesSoFar,
      ...Object.fromEntries(byKind),
      all: kilobytes(needed),
      'Rapier, later': kilobytes(askedFor().filter((file) => isPhysics(file.url))),
    },
    times: {
      'first picture': +(picture / 1000).toFixed(2),
      'block live': live,
      'first push shown': pushed,
      'Rapier there': physics,
    },
  };
}

export function run(): Promise<void> {
  const measure = async ({ browser, url }) => {
    const [sizes, times] = [{}, {}];
    for (const locale of LOCALES) {
      ({ sizes: sizes[locale], times: times[locale] } = await firstVisit(browser, url, locale));
    }
    console.log('kB that the server sends until the block is live and has shown a push');
    console.table(sizes);
    console.log('Seconds from asking for the page, at 1.6 Mbit/s with 150 ms of latency');
    console.table(times);
  };
  return withBuiltSite(measure, { compressed: true });
}
