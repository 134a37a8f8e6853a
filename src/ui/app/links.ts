// What a link, a dropped file or an entry of the history puts on the table.
import { currentSave, currentSaveId } from '../../device/saves.ts';
import { parseLinkHash } from '../../rules/record/link.ts';
import { isLinkHash } from '../../rules/record/linkText.ts';
import { isolate } from '../../words/isolate.ts';
import { notify, reportProblem, useNotice } from '../kit/notices.tsx';
import { returnToOnlineGame, withOnlinePlay } from '../screens/online/entry.ts';
import { continueSave, goToFreePlay, saveWithId, showFreePlay, takeUpRecord } from '../screens/play/openGame.ts';
import { gameModules } from '../state/gameModule.ts';
import { isDialogAddress } from '../state/history.ts';
import { loadOrReport, openScreen } from '../state/lazyParts.ts';
import { openDialog, tableScreen } from '../state/navigation.ts';
import { screenAt } from './addresses.ts';

/** The game that this tab had on the table, or else free play. In a browser that stores nothing, only the history knows it. */
export async function layLastTable(inHistory = ''): Promise<void> {
  const save = (await returnToOnlineGame(currentSaveId() || inHistory)) ? null : currentSave();
  if (save) {
    await continueSave(save);
  }
  if (!tableScreen()) {
    showFreePlay();
  }
}

/** Free play takes the place of a save that has gone. */
export async function layTable(saveId: string): Promise<void> {
  const save = saveWithId(saveId);
  if (!(await (save ? continueSave(save) : returnToOnlineGame(saveId)))) {
    goToFreePlay();
  }
}

async function openGameLink(hash: string): Promise<boolean> {
  const record = await parseLinkHash(hash);
  if (!record.ok) {
    reportProblem(record.error);
  }
  return record.ok && takeUpRecord(record.value);
}

/** Says whether the link has laid the table. Null, at once, for a link that holds no table. */
function openTableLink(hash: string): Promise<boolean> | null {
  if (/^#(join|seat)=/.test(hash)) {
    return withOnlinePlay((online) => online.openInvitation());
  }
  const ofGame = gameModules()
    .map((module) => module.openLink?.(hash))
    .find(Boolean);
  return ofGame ?? (isLinkHash(hash) ? openGameLink(hash) : null);
}

/** People type addresses, and end sentences with them. One with `=` carries data, in which every letter counts. */
function addressIn(hash: string): string {
  const link = hash.replace(/^(#\w+)%(?:25)*3d/i, '$1=');
  return link.includes('=') ? link.slice(1) : link.toLowerCase().replace(/^[#!/]+|(%20|[\W_])+$/g, '');
}

/** Goes where the end of a link says. Whatever it says, the table is laid afterwards. */
export async function followLink(hash: string): Promise<void> {
  const address = addressIn(hash);
  const loading = screenAt(address);
  const screen = loading && loadOrReport(loading);
  const table = screen || isDialogAddress(address) ? null : openTableLink(hash);
  const noticeBefore = useNotice.getState().notice;
  if (!(await table) && !tableScreen()) {
    await layLastTable();
  }
  if (isDialogAddress(address)) {
    openDialog(address);
  } else if (screen) {
    await openScreen(screen, 'onTable');
  }
  const leadsNowhere = address !== '' && !table && !isDialogAddress(address) && !(await screen);
  if (leadsNowhere && useNotice.getState().notice === noticeBefore) {
    notify({ kind: 'news', text: (t) => t('page.notice.noAddress', { address: isolate(hash.slice(0, 40)) }) });
  }
}

export function acceptDroppedFiles(): void {
  window.addEventListener('dragover', (event) => event.dataTransfer?.types.includes('Files') && event.preventDefault());
  window.addEventListener('drop', (event) => {
    const file = event.dataTransfer?.files[0];
    if (file) {
      event.preventDefault();
      void loadOrReport(import('../screens/saves/openFile.ts')).then((files) => files?.openFile(file));
    }
  });
}
