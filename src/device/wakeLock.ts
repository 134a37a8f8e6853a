/** Keeps the screen on until the signal aborts. A browser may lack the lock or refuse it, as on a low battery. */
export function keepScreenAwake(signal: AbortSignal): void {
  async function hold(): Promise<void> {
    if (document.hidden || !('wakeLock' in navigator)) {
      return;
    }
    const lock = await navigator.wakeLock.request('screen').catch(() => null);
    if (signal.aborted) {
      await lock?.release();
    } else {
      signal.addEventListener('abort', () => void lock?.release());
    }
  }
  // The browser lets go whenever the page is hidden.
  document.addEventListener('visibilitychange', hold, { signal });
  void hold();
}
