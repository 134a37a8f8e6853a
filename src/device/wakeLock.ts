/** With no press and no move for this long nobody is playing, and the screen may sleep. In milliseconds. */
const IDLE_TIME = 5 * 60_000;

/**
 * Keeps the screen on while something happens, until the signal aborts. Gives the way to tell it of a move.
 * A browser may lack the lock, or refuse it or take it back, as Safari does without a recent tap. The next press asks again.
 */
export function keepScreenAwake(signal: AbortSignal): () => void {
  let lock: Promise<WakeLockSentinel | null> | null = null;
  let timer: ReturnType<typeof setTimeout> | undefined;

  function release(): void {
    clearTimeout(timer);
    void lock?.then((held) => held?.release());
    lock = null;
  }

  function request(): Promise<WakeLockSentinel | null> {
    const forget = (): null => {
      lock = lock === asked ? null : lock;
      return null;
    };
    const asked = navigator.wakeLock
      .request('screen')
      .then((held) => Object.assign(held, { onrelease: forget }), forget);
    return asked;
  }

  function hold(): void {
    // The browser lets go whenever the page is hidden.
    if (signal.aborted || document.hidden || !('wakeLock' in navigator)) {
      release();
      return;
    }
    lock ??= request();
    clearTimeout(timer);
    timer = setTimeout(release, IDLE_TIME);
  }

  for (const event of ['visibilitychange', 'pointerup', 'keydown']) {
    document.addEventListener(event, hold, { signal, capture: true });
  }
  signal.addEventListener('abort', release);
  hold();
  return hold;
}
