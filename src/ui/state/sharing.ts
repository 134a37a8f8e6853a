import { makeRecordFile } from '../../rules/record/file.ts';
import { makeLinkHash } from '../../rules/record/link.ts';
import type { GameRecord } from '../../rules/record/record.ts';
import type { ActiveGame } from './activeGame.ts';

const DOWNLOAD_MS = 60_000;

/** The whole record, if the game may be shared. A hidden game's holds its secret, so it is fetched only for this. */
export async function recordOf({ connection }: ActiveGame): Promise<GameRecord | null> {
  const reply = await connection.send({ type: 'record' });
  return (reply.ok && reply.record) || null;
}

/** This page's address, with another ending. */
export function addressWith(hash: string): string {
  return location.href.replace(/#.*/, '') + hash;
}

export async function linkTo(record: GameRecord): Promise<string> {
  return addressWith(await makeLinkHash(record));
}

export async function linkToGame(game: ActiveGame): Promise<string> {
  const record = await recordOf(game);
  if (!record) {
    throw new Error('This game may not be shared.');
  }
  return linkTo(record);
}

/** Today where the player is, as 2031-12-24. */
export function localDate(): string {
  const now = new Date();
  return [now.getFullYear(), now.getMonth() + 1, now.getDate()].map((part) => String(part).padStart(2, '0')).join('-');
}

const FILE_TYPES = { json: 'application/json', csv: 'text/csv' } as const;

export function download(name: string, text: string, ending: keyof typeof FILE_TYPES = 'json'): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([text], { type: FILE_TYPES[ending] }));
  link.download = `${name}.${ending}`;
  link.click();
  // Safari reads the address only once the player has agreed to the download.
  setTimeout(() => URL.revokeObjectURL(link.href), DOWNLOAD_MS);
}

export async function downloadGame(game: ActiveGame): Promise<void> {
  const record = await recordOf(game);
  if (record) {
    download(`${record.game}-${localDate()}`, makeRecordFile(record));
  }
}
