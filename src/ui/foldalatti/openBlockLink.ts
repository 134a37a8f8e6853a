import { setCurrentSave } from '../../device/saves.ts';
import { FREE_LINK_PREFIX, parseFreeHash } from '../../rules/foldalatti/freeLink.ts';
import { reportProblem } from '../messages/notices.ts';
import { returnToTable, showOnTable } from '../navigation/navigation.ts';
import { createFreePlayDriver } from './freePlay/freePlayDriver.tsx';
import { replaceKept } from './freePlay/keptFreePlay.ts';

/** Opens a link to a position in free play, or to a puzzle, which is laid over whatever is on the table. */
export async function openBlockLink(hash: string): Promise<void> {
  if (!hash.startsWith(FREE_LINK_PREFIX)) {
    const driver = await (await import('./puzzle/sentPuzzles.ts')).driverForLink(hash);
    if (driver) {
      returnToTable(driver);
    }
    return;
  }
  const holes = parseFreeHash(hash);
  if (holes.ok) {
    showOnTable(() => {
      replaceKept(holes.value);
      setCurrentSave(null);
      return createFreePlayDriver();
    });
  } else {
    reportProblem(holes.error);
  }
}
