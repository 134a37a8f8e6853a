import * as v from 'valibot';
import { RecordDecoder } from '../rules/record/decode.ts';
import { failure, type Result, success } from '../rules/result.ts';
import { invitationsForBackup, restoreInvitation } from './onlineSaves.ts';
import { parseStored, readStored, storedKeys, writeStored } from './storage.ts';

const VERSION = 1;
const GAME_KEY = 'game.';
/** Several times what any browser lets a site store. */
export const MOST_BACKUP_BYTES = 32 * 1024 * 1024;

/**
 * What a backup holds besides the saves and the invitations to online games.
 * Progress from both sides is joined, and a choice made on this device stays.
 * A key that is not named here is neither written nor read, which keeps the keys to online seats out of the file.
 */
export const BACKED_UP: Readonly<Record<string, 'progress' | 'choice'>> = {
  lessons: 'progress',
  practice: 'progress',
  results: 'progress',
  drafts: 'progress',
  classroom: 'progress',
  settings: 'choice',
  chosenGame: 'choice',
  blockChoices: 'choice',
  ludoChoices: 'choice',
  insideView: 'choice',
  editor: 'choice',
  freePlay: 'choice',
};

export type BackupFailure = 'notBackup' | 'newer' | 'full';

const versioned = v.looseObject({ foldalattiBackup: v.number() });
const backup = v.object({ foldalattiBackup: v.literal(VERSION), stored: v.record(v.string(), v.string()) });
const fields = v.record(v.string(), v.unknown());
const rememberedState = v.object({ version: v.literal(1), state: v.union([v.array(v.unknown()), fields]) });

const isBackedUp = (key: string): boolean => key.startsWith(GAME_KEY) || Object.hasOwn(BACKED_UP, key);

/** Each entry is its text as stored, so that a damaged save is kept too. */
export function makeBackup(): string {
  const entries = storedKeys('')
    .filter(isBackedUp)
    .sort()
    .map((key) => [key, readStored(key)]);
  return `${JSON.stringify({ foldalattiBackup: VERSION, stored: Object.fromEntries([...entries, ...invitationsForBackup()]) })}\n`;
}

/** All that either side has done: lists are joined, and of two counts the greater holds. */
function joined(own: unknown, other: unknown): unknown {
  if (Array.isArray(own) && Array.isArray(other)) {
    return [...new Map([...own, ...other].map((item) => [JSON.stringify(item), item])).values()];
  }
  if (typeof own === 'number' && typeof other === 'number') {
    return Math.max(own, other);
  }
  if (v.is(fields, own) && v.is(fields, other)) {
    const names = Object.keys({ ...other, ...own });
    return Object.fromEntries(names.map((name) => [name, joined(own[name], other[name])]));
  }
  return own ?? other;
}

/** The text to store under a key that is no save, or null to leave it as it is. */
function merged(key: string, text: string): string | null {
  const [own, other] = [readStored(key), text].map((one) => parseStored(rememberedState, one));
  if (!own || !other) {
    return other ? text : null;
  }
  const state = BACKED_UP[key] === 'progress' ? joined(own.state, other.state) : { ...other.state, ...own.state };
  return JSON.stringify({ version: 1, state });
}

/** A save that differs from the one with its id is kept beside that one. */
function freeKey(key: string): string {
  return readStored(key) === null ? key : freeKey(`${key}-2`);
}

/** Adds a backup to what is stored, and overwrites no save. Gives the number of saves that were new. */
export function restoreBackup(bytes: Uint8Array): Result<number, BackupFailure> {
  const decoder = new RecordDecoder();
  const json = parseStored(versioned, decoder.push(bytes) + decoder.end());
  if (!v.is(backup, json)) {
    return failure(json && json.foldalattiBackup > VERSION ? 'newer' : 'notBackup');
  }
  const entries = Object.entries(json.stored).filter(([key]) => isBackedUp(key));
  const known = new Set(storedKeys(GAME_KEY).map((id) => readStored(GAME_KEY + id)));
  const saves = entries.filter(([key, text]) => key.startsWith(GAME_KEY) && !known.has(text));
  const invitations = Object.entries(json.stored).flatMap(([key, text]) => restoreInvitation(key, text) ?? []);
  // Progress goes first: it is small, so a full storage costs only saves, which the file still has.
  const written = [
    ...invitations,
    ...entries
      .filter(([key]) => !key.startsWith(GAME_KEY))
      .map(([key, text]) => {
        const next = merged(key, text);
        return next === null || writeStored(key, next);
      }),
    ...saves.map(([key, text]) => writeStored(freeKey(key), text)),
  ];
  // Stores that are loaded read their key again, as they do when another tab has written it.
  globalThis.dispatchEvent?.(new Event('storage'));
  return written.every(Boolean) ? success(saves.length + invitations.length) : failure('full');
}
