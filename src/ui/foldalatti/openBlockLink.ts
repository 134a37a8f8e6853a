import { setCurrentSave } from '../../device/saves.ts';
import { FREE_LINK_PREFIX, parseFreeHash } from '../../rules/foldalatti/freeLink.ts';
import { returningAfterReload } from '../games/visitedLink.ts';
import { notify, reportProblem } from '../messages/notices.ts';
import { returnToTable, showOnTable } from '../navigation/navigation.ts';
import { createFreePlayDriver } from './freePlay/freePlayDriver.tsx';
import { type Kept, replaceKept } from './freePlay/keptFreePlay.ts';

/** Puts a position in free play, and offers the one that it displaces. */
function showFree(next: Kept, offersBack: boolean): void {
  showOnTable(() => {
    const before = replaceKept(next);
    setCurrentSave(null);
    if (before && offersBack) {
      // Laying the table ends every notice, so this one comes after it.
      queueMicrotask(() =>
        notify({
          kind: 'news',
          text: (t) => t('learn.tryOut.replaced'),
          action: { label: (t) => t('learn.tryOut.bringBack'), run: () => showFree(before, false) },
        }),
      );
    }
    return createFreePlayDriver();
  });
}

/** Opens a link to a position in free play, or to a puzzle, which is laid over whatever is on the table. */
export async function openBlockLink(hash: string): Promise<void> {
  if (!hash.startsWith(FREE_LINK_PREFIX)) {
    const driver = await (await import('./puzzle/sentPuzzles.ts')).driverForLink(hash);
    if (driver) {
      returnToTable(returningAfterReload(driver, hash));
    }
    return;
  }
  const holes = parseFreeHash(hash);
  if (holes.ok) {
    showFree({ holes: holes.value, moves: [] }, true);
  } else {
    reportProblem(holes.error);
  }
}
