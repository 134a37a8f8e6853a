/** What the history needs of its tab. */
interface Tab {
  /** Replaces the document with a new one, for the current entry. */
  load(): void;
  /** Runs a task after the script that is running. */
  later(task: () => void): void;
  fire(type: 'popstate' | 'hashchange', details: object): void;
}

const withoutFragment = (url: string) => url.split('#')[0];
const URL_PARTS = ['href', 'origin', 'protocol', 'host', 'hostname', 'port', 'pathname', 'search', 'hash'];

/**
 * A tab's session history, as the HTML standard has it. Happy-dom's own fires `hashchange` on `pushState`, and keeps
 * the state when the fragment is set. Entries that share a `document` are reached from each other with no load.
 */
export class SessionHistory {
  #entries = [{ url: 'about:blank', state: null, document: {} }];
  #index = 0;
  #tab: Tab;

  constructor(tab: Tab) {
    this.#tab = tab;
  }

  get current() {
    return this.#entries[this.#index];
  }

  #put(entry, replaces: boolean) {
    if (replaces) {
      this.#entries[this.#index] = entry;
    } else {
      this.#index += 1;
      this.#entries.splice(this.#index, Number.POSITIVE_INFINITY, entry);
    }
  }

  #announce(oldURL: string) {
    const { url: newURL, state } = this.current;
    this.#tab.fire('popstate', { state });
    if (new URL(oldURL).hash !== new URL(newURL).hash) {
      this.#tab.later(() => this.#tab.fire('hashchange', { oldURL, newURL }));
    }
  }

  navigate(address: string, replaces = false) {
    const from = this.current;
    const url = new URL(address, from.url).href;
    const staysInDocument = url.includes('#') && withoutFragment(url) === withoutFragment(from.url);
    this.#put({ url, state: null, document: staysInDocument ? from.document : {} }, replaces || url === from.url);
    if (staysInDocument) {
      this.#announce(from.url);
    } else {
      this.#tab.later(() => this.#tab.load());
    }
  }

  go(steps = 0) {
    this.#tab.later(() => {
      const [from, to] = [this.current, this.#entries[this.#index + steps]];
      if (!to) {
        return;
      }
      this.#index += steps;
      if (steps !== 0 && to.document === from.document) {
        this.#announce(from.url);
      } else {
        this.#tab.load();
      }
    });
  }

  /** The page's `history` and `location`. */
  globals() {
    const change = (replaces) => (state, _, address) => {
      const url = new URL(address || this.current.url, this.current.url).href;
      this.#put({ url, state: structuredClone(state), document: this.current.document }, replaces);
    };
    const history = {
      scrollRestoration: 'auto',
      pushState: change(false),
      replaceState: change(true),
      go: (steps) => this.go(steps),
      back: () => this.go(-1),
      forward: () => this.go(1),
    };
    Object.defineProperties(history, {
      state: { get: () => this.current.state },
      length: { get: () => this.#entries.length },
    });
    const location = {
      assign: (address) => this.navigate(address),
      replace: (address) => this.navigate(address, true),
      reload: () => this.go(0),
      toString: () => this.current.url,
    };
    for (const part of URL_PARTS) {
      Object.defineProperty(location, part, {
        get: () => new URL(this.current.url)[part],
        set: (value) => this.#setPart(part, value),
      });
    }
    return { history, location };
  }

  #setPart(part: string, value: string) {
    const url = new URL(this.current.url);
    if (part === 'href') {
      this.navigate(value);
    } else if (part !== 'hash') {
      this.navigate(Object.assign(url, { [part]: value }).href);
    } else if (url.hash.slice(1) !== value.replace(/^#/, '')) {
      this.navigate(`#${value.replace(/^#/, '')}`);
    }
  }
}
