import { Script } from 'node:vm';
import userEvent from '@testing-library/user-event';
import { Storage } from 'happy-dom';
import { inject } from 'vitest';
import { cancelDialog } from './dialogs.ts';
import { Locator } from './locator.ts';
import { SessionHistory } from './sessionHistory.ts';
import { openWindow } from './window.ts';

const SITE = 'http://localhost/games/table/';
const SCRIPT = new Script(inject('scripts').page, { filename: 'page.js' });

const callOf = (script, value) => `(${script})(${JSON.stringify(value)})`;

/** A tab with the real page in it. What it shares with Playwright's page has the same name and meaning. */
export class Page extends Locator {
  sessionStorage = new Storage();
  /** Tasks of the page's own that have yet to run. */
  queuedTasks = 0;
  history = new SessionHistory({
    load: () => this.#load(),
    later: (task) => this.later(task),
    fire: (type, details) => this.window.dispatchEvent(Object.assign(new this.window.Event(type), details)),
  });
  keyboard = { press: (keys) => this.#pressKeys(keys) };
  #initScripts = [];
  #listeners = [];
  #close = () => {};
  #user = null;

  constructor(browser) {
    super(null, 'page', () => [this.window.document]);
    Object.assign(this, { page: this, browser });
    this.#load();
  }

  #load() {
    this.close();
    const { window, close } = openWindow(this);
    this.window = window;
    this.#close = close;
    this.#user = null;
    if (this.url().startsWith(SITE)) {
      window.document.body.innerHTML = '<div id="root"></div>';
      for (const script of this.#initScripts) {
        window.eval(script);
      }
      SCRIPT.runInContext(window);
    }
  }

  close() {
    this.#close();
  }

  /** Runs a task after the present one, unless its document has gone by then. */
  later(task, window = this.window) {
    this.queuedTasks += 1;
    setImmediate(() => {
      this.queuedTasks -= 1;
      if (!window.closed) {
        task();
      }
    });
  }

  until(attempt) {
    return this.browser.until(attempt);
  }

  /** Lets so many milliseconds of the page's time pass. */
  pass(milliseconds) {
    return this.browser.pass(milliseconds);
  }

  /** Does something as the user, and lets the page answer. */
  async act(action) {
    this.#user ??= userEvent.setup({ document: this.window.document, delay: null, pointerEventsCheck: 0 });
    await action(this.#user);
    await this.browser.flush();
  }

  /** Such as `h`, `Space` or `Control+z`. */
  async #pressKeys(keys) {
    const held = keys.split(/\+(?!$)/);
    const key = held.pop().replace('Space', ' ');
    const { window } = this;
    let event = null;
    window.addEventListener('keydown', (pressed) => (event = pressed), { capture: true, once: true });
    const typed = [
      ...held.map((one) => `{${one}>}`),
      key.length > 1 ? `{${key}}` : key,
      ...held.map((one) => `{/${one}}`),
    ];
    await this.act(async (user) => {
      await user.keyboard(typed.join(''));
      if (key === 'Escape' && event?.defaultPrevented === false) {
        cancelDialog(window);
      }
    });
  }

  url() {
    return this.history.current.url;
  }

  /** An address that is relative to the site's, as typed into the address bar. */
  goto(address) {
    return this.act(() => this.history.navigate(new URL(address, SITE).href));
  }

  /** With no reload. */
  followLink(hash) {
    return this.act(() => this.history.navigate(hash));
  }

  /** From the first entry it leaves the site, and `url()` is `about:blank`. */
  back() {
    return this.act(() => this.history.go(-1));
  }

  forward() {
    return this.act(() => this.history.go(1));
  }

  /** Every module starts afresh. Storage and history stay. */
  reload() {
    return this.act(() => this.history.go(0));
  }

  /** Waits until the table is there and nothing moves. */
  settled() {
    return this.waitForFunction(
      () => !document.querySelector('[aria-busy="true"]') && document.querySelector('[aria-busy="false"]'),
    );
  }

  /** Runs a function in the page. */
  async evaluate(script, value) {
    const result = await this.window.eval(callOf(script, value));
    await this.browser.flush();
    return typeof result === 'object' ? JSON.parse(JSON.stringify(result)) : result;
  }

  waitForFunction(script, value) {
    return this.until(() => {
      if (!this.window.eval(callOf(script, value))) {
        throw new Error(`This never came true: ${script}`);
      }
    });
  }

  /** Runs a function in the page before its script, from the next load on. */
  async addInitScript(script, value) {
    this.#initScripts.push(callOf(script, value));
  }

  /** The events are `worker` and `download`. */
  on(type, listener) {
    this.#listeners.push({ type, listener });
  }

  waitForEvent(type) {
    return new Promise((resolve) => this.on(type, resolve));
  }

  emit(type, value) {
    for (const { listener } of this.#listeners.filter((one) => one.type === type)) {
      listener(value);
    }
  }
}
