import { create } from 'zustand';

/** How many parts of the page somebody is waiting for. */
export const useLoading = create<number>(() => 0);

/** Has the page say that it is loading, until the returned function is called. */
export function beginLoading(): () => void {
  useLoading.setState((count) => count + 1, true);
  return () => useLoading.setState((count) => count - 1, true);
}

export function whileLoading<Loaded>(loading: Promise<Loaded>): Promise<Loaded> {
  return loading.finally(beginLoading());
}
