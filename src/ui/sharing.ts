import { makeRecordFile } from '../rules/record/file.ts';
import { makeLinkHash } from '../rules/record/link.ts';
import type { GameRecord } from '../rules/record/record.ts';
import { useSitting } from './sitting.ts';

export async function linkTo(record: GameRecord): Promise<string> {
  return location.href.replace(/#.*/, '') + (await makeLinkHash(record));
}

export function download(name: string, text: string): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([text], { type: 'application/json' }));
  link.download = `${name}.json`;
  link.click();
  // The browser reads the address after this task has ended.
  setTimeout(() => URL.revokeObjectURL(link.href));
}

export function downloadRecord(record: GameRecord): void {
  download(`${record.game}-${new Date().toISOString().slice(0, 10)}`, makeRecordFile(record));
}

/** Loads the page again. A game that could not be saved travels in the address. */
export async function reloadKeepingGame(): Promise<void> {
  const state = useSitting.getState().sitting?.session.store.getState();
  if (state?.unsaved && !location.hash) {
    history.replaceState(null, '', await linkTo(state.record));
  }
  location.reload();
}
