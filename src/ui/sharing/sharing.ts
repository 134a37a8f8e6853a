import { makeRecordFile } from '../../rules/record/file.ts';
import { makeLinkHash } from '../../rules/record/link.ts';
import type { GameRecord } from '../../rules/record/record.ts';
import type { ActiveGame } from '../games/gameUi.ts';
import { useNavigation } from '../navigation/navigation.ts';

/** The whole record, if the game may be shared. A hidden game's holds its secret, so it is fetched only for this. */
export async function recordOf({ connection }: ActiveGame): Promise<GameRecord | null> {
  const reply = await connection.send({ type: 'record' });
  return (reply.ok && reply.record) || null;
}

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

export async function downloadGame(game: ActiveGame): Promise<void> {
  const record = await recordOf(game);
  if (record) {
    download(`${record.game}-${new Date().toISOString().slice(0, 10)}`, makeRecordFile(record));
  }
}

/** Loads the page again. A game that could not be saved travels in the address. */
export async function reloadKeepingGame(): Promise<void> {
  const game = useNavigation.getState().screens[0]?.driver.game.getState();
  const record = game?.presenter.store.getState().status.unsaved && !location.hash ? await recordOf(game) : null;
  if (record) {
    history.replaceState(history.state, '', await linkTo(record));
  }
  location.reload();
}
