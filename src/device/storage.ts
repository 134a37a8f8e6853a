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

export function removeStored(key: string): void {
  attempt('local', (storage) => storage.removeItem(PREFIX + key), undefined);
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

/** A store that outlives the page. Give each field a `v.fallback`, so that one bad value costs no other. */
export function remembered<State extends object>(
  key: string,
  schema: v.GenericSchema<unknown, State>,
): UseBoundStore<StoreApi<State>> {
  const stored = parseStored(v.object({ version: v.literal(1), state: schema }), readStored(key));
  const store = create<State>(() => stored?.state ?? v.parse(schema, {}));
  store.subscribe((state) => writeStored(key, JSON.stringify({ version: 1, state })));
  return store;
}
