import { readStored, removeStored, writeStored } from '../../device/storage.ts';
import type { Driver } from '../navigation/driver.ts';

const KEY = 'visitedLink';

/** The link whose visit, such as a sent puzzle, was open when this tab was reloaded. It is given only once. */
export function takeVisitedLink(): string {
  const hash = readStored(KEY, 'tab') ?? '';
  removeStored(KEY, 'tab');
  return hash;
}

/** A visit has no save, so the tab keeps its link until it is left. */
export function returningAfterReload(driver: Driver, hash: string): Driver {
  return {
    ...driver,
    resume() {
      writeStored(KEY, hash, 'tab');
      driver.resume();
    },
    close() {
      removeStored(KEY, 'tab');
      driver.close();
    },
  };
}
