import { currentSave } from '../../device/saves.ts';
import { readRecordFile } from '../../rules/record/file.ts';
import { parseLinkHash } from '../../rules/record/link.ts';
import { isLinkHash } from '../../rules/record/linkText.ts';
import type { Problem } from '../../rules/record/problem.ts';
import { type GameRecord, MOST_BYTES } from '../../rules/record/record.ts';
import type { Result } from '../../rules/result.ts';
import { isolate } from '../../words/isolate.ts';
import { continueSave, showFreePlay, takeUpRecord } from '../games/openGame.ts';
import { isInvitation, returnToOnlineGame, withOnlinePlay } from '../games/openOnline.ts';
import { isOtherLink, openOtherLink } from '../games/otherLinks.ts';
import { takeVisitedLink } from '../games/visitedLink.ts';
import { whileLoading } from '../messages/loading.ts';
import { notify, reportProblem, reportUnloaded, UNLOADED, useNotice } from '../messages/notices.ts';
import { currentScreen } from '../navigation/navigation.ts';

async function openRecord(record: Result<GameRecord, Problem>): Promise<boolean> {
  if (!record.ok) {
    reportProblem(record.error);
    return false;
  }
  return takeUpRecord(record.value);
}

/** Opens a game's file, or restores a backup. */
export async function openFile(file: File): Promise<void> {
  try {
    // One byte past the limit is enough to refuse a file of any size.
    const bytes = await file.slice(0, MOST_BYTES + 1).arrayBuffer();
    const record = readRecordFile(new Uint8Array(bytes));
    if (!record.ok && new TextDecoder().decode(bytes.slice(0, 64)).includes('"foldalattiBackup"')) {
      await import('./restoreFile.ts').then(({ restoreFile }) => restoreFile(file), reportUnloaded);
    } else {
      await openRecord(record);
    }
  } catch {
    notify({ kind: 'error', text: (t) => t('page.notice.unreadable', { name: isolate(file.name) }) });
  }
}

/** Once a link is open, a reload must not wind the game back. A retry still needs the link. */
function forgetLink(): void {
  if (useNotice.getState().notice !== UNLOADED) {
    history.replaceState(history.state, '', location.pathname + location.search);
  }
}

async function openLink(): Promise<boolean> {
  if (isInvitation(location.hash)) {
    return withOnlinePlay((online) => online.openInvitation());
  }
  if (isOtherLink(location.hash) || !isLinkHash(location.hash)) {
    return false;
  }
  const opened = await openRecord(await parseLinkHash(location.hash));
  forgetLink();
  return opened;
}

/** Such a link is opened over a table that is already laid. */
async function followOtherLink(hash: string): Promise<void> {
  if (isOtherLink(hash)) {
    await whileLoading(openOtherLink(hash)).catch(reportUnloaded);
    forgetLink();
  }
}

function acceptDroppedFiles(): void {
  window.addEventListener('dragover', (event) => event.dataTransfer?.types.includes('Files') && event.preventDefault());
  window.addEventListener('drop', (event) => {
    const file = event.dataTransfer?.files[0];
    if (file) {
      event.preventDefault();
      void openFile(file);
    }
  });
}

/** A link's game, else the game in progress, else free play. */
async function layTable(): Promise<void> {
  if ((await openLink()) || (await returnToOnlineGame())) {
    return;
  }
  const save = currentSave();
  if (save) {
    await continueSave(save);
  }
  if (!currentScreen()) {
    showFreePlay();
  }
}

/** Lays the table when the page opens, and follows links from then on. */
export async function openFirstGame(): Promise<void> {
  acceptDroppedFiles();
  window.addEventListener('hashchange', openLink);
  window.addEventListener('hashchange', () => followOtherLink(location.hash));
  const visited = takeVisitedLink();
  const hash = location.hash || visited;
  await layTable();
  await followOtherLink(hash);
}
