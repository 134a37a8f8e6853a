/** With no network, or with service workers blocked, the page works as it is. */
function playOnWithout(): void {}

async function register(workers: ServiceWorkerContainer, onReady: (apply: () => void) => void): Promise<void> {
  const registration = await workers.register(`${import.meta.env.BASE_URL}sw.js`);
  let accepted = false;

  const apply = (): void => {
    accepted = true;
    if (registration.waiting) {
      registration.waiting.postMessage({ type: 'SKIP_WAITING' });
    } else {
      // Another tab has accepted already.
      location.reload();
    }
  };
  // The first version of all waits for nobody, and is no news.
  const offerIfWaiting = (): void => {
    if (registration.waiting && registration.active) {
      onReady(apply);
    }
  };
  // Each attempt is followed on its own, so one that is interrupted costs no later one its offer.
  const followAttempt = (): void => registration.installing?.addEventListener('statechange', offerIfWaiting);

  registration.addEventListener('updatefound', followAttempt);
  followAttempt();
  offerIfWaiting();
  // Every open tab hears this, whichever accepted. The others play on, with their own version's files.
  workers.addEventListener('controllerchange', () => accepted && location.reload());

  // An installed app may stay open for weeks, and nothing may tick at rest: so look on each return to it.
  const lookAgain = (): void => {
    if (document.visibilityState === 'visible') {
      // A first installation that fails takes its registration with it.
      (registration.active || registration.installing ? registration.update() : startAfresh()).catch(playOnWithout);
    }
  };
  const startAfresh = async (): Promise<void> => {
    await register(workers, onReady);
    document.removeEventListener('visibilitychange', lookAgain);
    window.removeEventListener('online', lookAgain);
  };
  document.addEventListener('visibilitychange', lookAgain);
  window.addEventListener('online', lookAgain);
}

/**
 * Stores the app for offline use, and calls `onReady` when a new version has been stored too.
 * Nothing changes in this tab until it calls `apply`, which reloads it.
 */
export function watchForUpdates(onReady: (apply: () => void) => void): void {
  if (import.meta.env.PROD && 'serviceWorker' in navigator) {
    register(navigator.serviceWorker, onReady).catch(playOnWithout);
  }
}
