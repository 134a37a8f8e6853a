import { resolveObjectURL } from 'node:buffer';
import { Readable } from 'node:stream';
import { Event, Window } from 'happy-dom';
import { workerClass } from './worker.ts';

/** Node's own, which work with each other. */
const FROM_NODE = {
  URL,
  Blob,
  File,
  Response,
  ReadableStream,
  CompressionStream,
  DecompressionStream,
  structuredClone,
};
const TIMERS = [
  ['setTimeout', 'clearTimeout'],
  ['setInterval', 'clearInterval'],
  ['requestAnimationFrame', 'cancelAnimationFrame'],
];

const refuse = async () => false;

function define(object, values) {
  for (const [name, value] of Object.entries(values)) {
    Object.defineProperty(object, name, { value, configurable: true, writable: true });
  }
}

/** The browser's clock, with timers that end with the window. */
function timeFor(window, clock) {
  const start = clock.now;
  const now = () => clock.now - start;
  // All windows share this prototype, and only differences between time stamps matter.
  Object.defineProperty(Event.prototype, 'timeStamp', { get: now, configurable: true });
  const timers = TIMERS.flatMap(([set, clear]) => [
    [set, (task, delay) => Number(clock[set](() => window.closed || task(now()), delay))],
    [clear, (id) => clock[clear](id)],
  ]);
  return { ...Object.fromEntries(timers), Date: clock.Date, performance: { now } };
}

/** Happy-dom hands a click on a link to `window.open`. */
function follow(page, address) {
  if (address.startsWith('blob:')) {
    const stream = resolveObjectURL(address).stream();
    page.emit('download', { createReadStream: async () => Readable.fromWeb(stream) });
  } else {
    page.history.navigate(address);
  }
}

/** A window for a tab's current entry: with reduced motion, no WebGL, and a static host that has only the page. */
export function openWindow(page) {
  const { browser } = page;
  const workers = [];
  const window = new Window({
    url: page.url(),
    console: {
      ...console,
      error: (...parts) => browser.errors.push(parts.map((part) => part?.stack ?? part).join(' ')),
    },
    settings: { device: { prefersReducedMotion: 'reduce' } },
  });
  define(window, {
    ...FROM_NODE,
    ...timeFor(window, browser.clock),
    ...page.history.globals(),
    localStorage: browser.localStorage,
    sessionStorage: page.sessionStorage,
    crypto: { getRandomValues: (array) => crypto.getRandomValues(array) },
    fetch: async () => new Response(null, { status: 404 }),
    open: (address) => follow(page, address),
    // React queues its work with this.
    setImmediate: (task) => page.later(task, window),
    Worker: workerClass((worker) => {
      workers.push(worker);
      page.emit('worker', worker);
    }),
  });
  define(window.navigator, {
    language: browser.locale,
    languages: [browser.locale],
    storage: { persisted: refuse, persist: refuse },
  });

  function close() {
    if (!window.closed) {
      window.dispatchEvent(new window.Event('pagehide'));
      define(window, { closed: true, localStorage: null, sessionStorage: null, history: null });
      for (const worker of workers) {
        worker.terminate();
      }
      void window.happyDOM.abort();
    }
  }
  return { window, close };
}
