async function register(onReady: (apply: () => void) => void): Promise<void> {
  const { Workbox } = await import('workbox-window');
  const workbox = new Workbox(`${import.meta.env.BASE_URL}sw.js`);
  let accepted = false;
  let takenOver = false;

  const apply = (): void => {
    accepted = true;
    if (takenOver) {
      location.reload();
    } else {
      workbox.messageSkipWaiting();
    }
  };

  workbox.addEventListener('waiting', () => {
    takenOver = false;
    onReady(apply);
  });
  // Every open tab hears this, whichever accepted. The others play on, with their own version's files.
  workbox.addEventListener('controlling', () => {
    takenOver = true;
    if (accepted) {
      location.reload();
    }
  });
  await workbox.register();
  // An installed app may stay open for weeks, and nothing may tick at rest: so look on each return to it.
  document.addEventListener('visibilitychange', () => {
    if (document.visibilityState === 'visible') {
      workbox.update().catch(playOnWithout);
    }
  });
}

/** With no network, or with service workers blocked, the page works as it is. */
function playOnWithout(): void {}

/**
 * Stores the app for offline use, and calls `onReady` when a new version has been stored too.
 * Nothing changes in this tab until it calls `apply`, which reloads it.
 */
export function watchForUpdates(onReady: (apply: () => void) => void): void {
  if (import.meta.env.PROD && 'serviceWorker' in navigator) {
    register(onReady).catch(playOnWithout);
  }
}
