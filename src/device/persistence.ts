import { readStored, writeStored } from './storage.ts';

const ASKED_KEY = 'askedToKeep';

/** Asks the browser not to clear the site's storage by itself, and says whether it has agreed. */
export async function askToKeepStorage(): Promise<boolean> {
  try {
    // Firefox puts the question to the player, who should get it only once a visit.
    if ((await navigator.storage.persisted()) || readStored(ASKED_KEY, 'tab') !== null) {
      return await navigator.storage.persisted();
    }
    writeStored(ASKED_KEY, 'yes', 'tab');
    return await navigator.storage.persist();
  } catch {
    // Plain HTTP has no such request.
    return false;
  }
}
