import { inject } from 'vitest';

/** By their script. Each runs once for all tests, since the tables that the computers build take seconds. */
const scopes = new Map();

function send(data, receivers: () => Iterable<EventTarget>) {
  const copy = structuredClone(data);
  setImmediate(() => {
    for (const receiver of receivers()) {
      receiver.dispatchEvent(new MessageEvent('message', { data: copy }));
    }
  });
}

/** Every `Worker` of a script hears every answer. Comlink knows its own by their ids. */
function scopeOf(path: string) {
  if (!scopes.has(path)) {
    const scope = Object.assign(new EventTarget(), {
      workers: new Set<EventTarget>(),
      postMessage: (data) => send(data, () => scope.workers),
    });
    new Function('globalThis', 'self', inject('scripts').workers[path])(scope, scope);
    scopes.set(path, scope);
  }
  return scopes.get(path);
}

/** The page's `Worker`. It runs the worker's real script in this thread, with modules of its own and cloned messages. */
export function workerClass(onStart: (worker: { terminate(): void }) => void) {
  return class extends EventTarget {
    #scope;

    constructor(url) {
      super();
      this.#scope = scopeOf(new URL(url).pathname);
      this.#scope.workers.add(this);
      onStart(this);
    }

    postMessage(data) {
      if (this.#scope.workers.has(this)) {
        send(data, () => [this.#scope]);
      }
    }

    terminate() {
      this.#scope.workers.delete(this);
    }
  };
}
