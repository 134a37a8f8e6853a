import type { StoreApi } from 'zustand/vanilla';

/** Resolves after a time, or at once when the signal aborts, so that no timer outlives its reason. */
export function wait(milliseconds: number, signal?: AbortSignal): Promise<void> {
  return new Promise((resolve) => {
    const timer = setTimeout(finish, signal?.aborted ? 0 : milliseconds);
    function finish(): void {
      clearTimeout(timer);
      signal?.removeEventListener('abort', finish);
      resolve();
    }
    signal?.addEventListener('abort', finish);
  });
}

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
