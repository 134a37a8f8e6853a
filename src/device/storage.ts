import * as v from 'valibot';
import { create, type StoreApi, type UseBoundStore } from 'zustand';

/** `local` outlives the tab; `tab` belongs to it alone. Either may be full, or blocked so that touching it throws. */
export type StorageArea = 'local' | 'tab';

const PREFIX = 'foldalatti.';

function attempt<Value>(area: StorageArea, use: (storage: Storage) => Value, otherwise: Value): Value {
  try {
    return use(area === 'local' ? localStorage : sessionStorage);
  } catch {
    return otherwise;
  }
}

export function readStored(key: string, area: StorageArea = 'local'): string | null {
  return attempt(area, (storage) => storage.getItem(PREFIX + key), null);
}

/** Says whether the text was stored. */
export function writeStored(key: string, text: string, area: StorageArea = 'local'): boolean {
  const write = (storage: Storage): boolean => {
    storage.setItem(PREFIX + key, text);
    return true;
  };
  return attempt(area, write, false);
}

export function removeStored(key: string, area: StorageArea = 'local'): void {
  attempt(area, (storage) => storage.removeItem(PREFIX + key), undefined);
}

/** False where the storage is blocked or full. */
export function canStore(): boolean {
  const isStored = writeStored('probe', 'x');
  removeStored('probe');
  return isStored;
}

/** What follows `start` in each key that begins with it. */
export function storedKeys(start: string): string[] {
  return attempt('local', (storage) => Array.from({ length: storage.length }, (_, index) => storage.key(index)), [])
    .filter((key) => key !== null)
    .filter((key) => key.startsWith(PREFIX + start))
    .map((key) => key.slice(PREFIX.length + start.length));
}

export function parseStored<Schema extends v.GenericSchema>(
  schema: Schema,
  text: string | null,
): v.InferOutput<Schema> | null {
  const parsed = v.safeParse(v.pipe(v.string(), v.parseJson(), schema), text);
  return parsed.success ? parsed.output : null;
}

/** Hears when another tab changes what is stored. Returns how to stop. */
export function onStoredElsewhere(listener: () => void): () => void {
  // Node has no other tabs, and no such event.
  globalThis.addEventListener?.('storage', listener);
  return () => globalThis.removeEventListener?.('storage', listener);
}

/**
 * A store that outlives the page, and that all tabs share: a change is made to what is stored at that moment.
 * Give each field a `v.fallback`, so that one bad value costs no other.
 */
export function remembered<State extends object>(
  key: string,
  schema: v.GenericSchema<unknown, State>,
): UseBoundStore<StoreApi<State>> {
  const parse = (text: string | null): State =>
    parseStored(v.object({ version: v.literal(1), state: schema }), text)?.state ?? v.parse(schema, {});

  return create<State>((set, get, store) => {
    const { subscribe } = store;
    let lastSeen = readStored(key);

    function refresh(): void {
      const text = readStored(key);
      if (text !== lastSeen) {
        lastSeen = text;
        set(parse(text), true);
      }
    }

    store.setState = (change: Partial<State> | ((state: State) => Partial<State>)): void => {
      refresh();
      const state = { ...get(), ...(typeof change === 'function' ? change(get()) : change) };
      const text = JSON.stringify({ version: 1, state });
      lastSeen = writeStored(key, text) ? text : lastSeen;
      set(state, true);
    };

    store.subscribe = (listener) => {
      const stops = [subscribe(listener), onStoredElsewhere(() => refresh())];
      refresh();
      return () => {
        for (const stop of stops) {
          stop();
        }
      };
    };

    return parse(lastSeen);
  });
}
