import { setImmediate as nextTask, setTimeout as sleep } from 'node:timers/promises';
import { createClock } from '@sinonjs/fake-timers';
import { Storage } from 'happy-dom';
import { Page } from './page.ts';

/** Real time, after which a wait fails. */
const PATIENCE_MS = Number(process.env.TEST_PATIENCE_MS ?? 45_000);
/** The most of the page's time that passes between two looks at it. */
const STRIDE_MS = 100;

/** Tabs with one `localStorage` and one clock. The clock runs only while a test waits, and then skips every pause. */
export class Browser {
  clock = createClock(Date.now());
  localStorage = new Storage();
  pages = [];
  /** What the pages have thrown, or logged as an error. */
  errors = [];
  patience = PATIENCE_MS;

  constructor(locale) {
    this.locale = locale;
  }

  newPage() {
    this.pages.push(new Page(this));
    return this.pages.at(-1);
  }

  /** Lets the pages finish what needs no time to pass. */
  async flush() {
    do {
      await nextTask();
    } while (this.pages.some((page) => page.queuedTasks > 0));
  }

  /** Lets time pass up to the next timer, but no more than this. */
  async #step(most) {
    const limit = this.clock.setTimeout(() => {}, most);
    this.clock.next();
    this.clock.clearTimeout(limit);
    await this.flush();
  }

  async pass(milliseconds) {
    for (const end = this.clock.now + milliseconds; this.clock.now < end; ) {
      await this.#step(end - this.clock.now);
    }
  }

  /** Tries until nothing is thrown. It looks after every timer, so it misses no passing state. */
  async until(attempt) {
    const failure = new Error();
    const deadline = performance.now() + this.patience;
    for (;;) {
      try {
        return await attempt();
      } catch (error) {
        if (performance.now() > deadline) {
          throw Object.assign(failure, { message: [error.message, ...this.errors].join('\n') });
        }
      }
      // Packing a link or reading a file takes real time.
      await sleep(1);
      await this.#step(STRIDE_MS);
    }
  }

  close() {
    for (const page of this.pages) {
      page.close();
    }
  }
}
