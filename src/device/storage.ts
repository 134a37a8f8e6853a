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

/** What the storage had no room for, each with the stored text that it was to replace. */
const unstored = new Map<string, { readonly text: string; readonly replaces: string | null }>();

/** Stores a text or, failing that, holds it for as long as the page is open. Says whether it was stored. */
export function storeOrHold(key: string, text: string): boolean {
  const isStored = writeStored(key, text);
  unstored.delete(key);
  if (!isStored) {
    unstored.set(key, { text, replaces: readStored(key) });
  }
  return isStored;
}

/** The text that is held for a key, unless another tab has stored one since. Otherwise the stored one. */
export function readLatest(key: string): string | null {
  const [stored, held] = [readStored(key), unstored.get(key)];
  return held && held.replaces === stored ? held.text : stored;
}

export function heldKeys(): string[] {
  return [...unstored.keys()].filter((key) => readLatest(key) !== readStored(key));
}

export function removeStored(key: string, area: StorageArea = 'local'): void {
  unstored.delete(key);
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

/** What a remembered store writes: only the fields that were ever changed, so that no default passes for a choice. */
export const writtenSchema = v.object({
  version: v.literal(1),
  state: v.record(v.string(), v.unknown()),
  /** The names of those fields. Released versions wrote every field, and no names. */
  chosen: v.fallback(v.array(v.string()), []),
});

export type Written = v.InferOutput<typeof writtenSchema>;

export const NOTHING_WRITTEN: Written = { version: 1, state: {}, chosen: [] };

export function isSameJson(one: unknown, other: unknown): boolean {
  return JSON.stringify(one) === JSON.stringify(other);
}

export function withChosen({ state, chosen }: Written, fields: Written['state']): Written {
  return { version: 1, state: { ...state, ...fields }, chosen: [...new Set([...chosen, ...Object.keys(fields)])] };
}

/**
 * A store that outlives the page, and that all tabs share: a change is made to what is stored at that moment.
 * Give each field a `v.fallback`, so that one bad value costs no other.
 */
export function remembered<State extends object>(
  key: string,
  schema: v.GenericSchema<unknown, State>,
): UseBoundStore<StoreApi<State>> {
  return create<State>((set, get, store) => {
    const { subscribe } = store;
    let lastSeen = readLatest(key);
    const written = (): Written => parseStored(writtenSchema, lastSeen) ?? NOTHING_WRITTEN;

    function refresh(): void {
      const text = readLatest(key);
      if (text !== lastSeen) {
        lastSeen = text;
        set(v.parse(schema, written().state), true);
      }
    }

    store.setState = (change: Partial<State> | ((state: State) => Partial<State>)): void => {
      refresh();
      const before = get();
      const state = { ...before, ...(typeof change === 'function' ? change(before) : change) };
      const changed = Object.entries(state).filter(([name, value]) => !isSameJson(value, before[name as keyof State]));
      lastSeen = JSON.stringify(withChosen(written(), Object.fromEntries(changed)));
      storeOrHold(key, lastSeen);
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

    return v.parse(schema, written().state);
  });
}
