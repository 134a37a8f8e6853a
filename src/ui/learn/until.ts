import type { StoreApi } from 'zustand';

/** Resolves once a store's state passes the test, or when the signal aborts. */
export function until<State>(
  store: Pick<StoreApi<State>, 'getState' | 'subscribe'>,
  holds: (state: State) => boolean,
  signal: AbortSignal,
): Promise<void> {
  return new Promise((resolve) => {
    const unsubscribe = store.subscribe(check);
    function check(): void {
      if (signal.aborted || holds(store.getState())) {
        unsubscribe();
        signal.removeEventListener('abort', check);
        resolve();
      }
    }
    signal.addEventListener('abort', check);
    check();
  });
}
