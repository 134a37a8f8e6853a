import * as v from 'valibot';
import { RecordDecoder } from '../rules/record/decode.ts';
import { Line, STREAM_LIMITS } from '../rules/record/line.ts';
import { failure, type Result, success } from '../rules/result.ts';
import { type Choice, joined, type Merged, mergeChoices, mergeFreePlay, mergeProgress } from './merging.ts';
import { invitationsForBackup, restoreInvitation } from './onlineSaves.ts';
import { GAME_KEY, idForCopy } from './saves.ts';
import {
  heldKeys,
  isSameJson,
  NOTHING_WRITTEN,
  parseStored,
  readLatest,
  readStored,
  storedKeys,
  type Written,
  writeStored,
  writtenSchema,
} from './storage.ts';

const VERSION = 1;
/** Several times what any browser lets a site store. */
export const MOST_BACKUP_BYTES = 32 * 1024 * 1024;

type Changes = Pick<Merged, 'taken' | 'kept'>;

/** Puts a key's text from a backup together with what is here. Null if it could not be stored. */
type Restorer = (key: string, text: string) => Changes | null;

const UNCHANGED: Changes = { taken: [], kept: [] };

function merging(merge: (key: string, own: Written, other: Written) => Merged): Restorer {
  return (key, text) => {
    const [own, other] = [readLatest(key), text].map((one) => parseStored(writtenSchema, one));
    if (!other) {
      return UNCHANGED;
    }
    const { written, ...changes } = merge(key, own ?? NOTHING_WRITTEN, other);
    return isSameJson(written, own) || writeStored(key, own ? JSON.stringify(written) : text) ? changes : null;
  };
}

const restoreProgress = merging(mergeProgress);
const restoreChoices = merging(mergeChoices);

function restoreResults(key: string, text: string): Changes | null {
  const list = v.object({ version: v.literal(1), state: v.array(v.unknown()) });
  const [own = [], other = []] = [readLatest(key), text].map((one) => parseStored(list, one)?.state);
  const state = joined(own, other);
  if (isSameJson(state, own)) {
    return UNCHANGED;
  }
  return writeStored(key, JSON.stringify({ version: 1, state })) ? { ...UNCHANGED, taken: [`${key}.all`] } : null;
}

/** Where this device has a latest draft of its own, the backup's joins the earlier ones. */
function restoreLatestDraft(key: string, text: string): Changes | null {
  const [own, other] = [readLatest(key), text].map((one) => parseStored(writtenSchema, one)?.state);
  return own && other && !isSameJson(own, other)
    ? restoreProgress('drafts', JSON.stringify({ version: 1, state: { drafts: [other] } }))
    : restoreProgress(key, text);
}

function restoreName(key: string, name: string): Changes | null {
  const own = readLatest(key);
  if (!name || name === own) {
    return UNCHANGED;
  }
  if (own) {
    return { ...UNCHANGED, kept: [`${key}.name`] };
  }
  return writeStored(key, name) ? { ...UNCHANGED, taken: [`${key}.name`] } : null;
}

/**
 * What a backup holds besides the saves and the invitations to online games, and how each is restored.
 * A key that is not named here is neither written nor read, which keeps the keys to online seats out of the file.
 */
export const BACKED_UP: Readonly<Record<string, Restorer>> = {
  lessons: restoreProgress,
  practice: restoreProgress,
  results: restoreResults,
  drafts: restoreProgress,
  editor: restoreLatestDraft,
  classroom: restoreProgress,
  settings: restoreChoices,
  chosenGame: restoreChoices,
  blockChoices: restoreChoices,
  ludoChoices: restoreChoices,
  insideView: restoreChoices,
  freePlay: merging(mergeFreePlay),
  onlineName: restoreName,
};

export type BackupFailure = 'notBackup' | 'newer' | 'tooLarge' | 'tooDeep' | 'full';

export interface Restored {
  /** The number of saves that were new. */
  readonly added: number;
  readonly taken: readonly Choice[];
  readonly kept: readonly Choice[];
}

const versioned = v.looseObject({ foldalattiBackup: v.number() });
const backup = v.object({ foldalattiBackup: v.literal(VERSION), stored: v.record(v.string(), v.string()) });

const isBackedUp = (key: string): boolean => key.startsWith(GAME_KEY) || Object.hasOwn(BACKED_UP, key);

/** Each entry is its text as stored, so that a damaged save is kept too. What the storage had no room for is included. */
export function makeBackup(): string {
  const entries = [...storedKeys(''), ...heldKeys()]
    .filter(isBackedUp)
    .sort()
    .map((key) => [key, readLatest(key)]);
  return `${JSON.stringify({ foldalattiBackup: VERSION, stored: Object.fromEntries([...entries, ...invitationsForBackup()]) })}\n`;
}

function isTooDeep(text: string): boolean {
  const line = new Line();
  line.add(text);
  return line.deepest > STREAM_LIMITS.depth;
}

function readBackup(bytes: Uint8Array): Result<Readonly<Record<string, string>>, BackupFailure> {
  if (bytes.length > MOST_BACKUP_BYTES) {
    return failure('tooLarge');
  }
  const decoder = new RecordDecoder();
  const text = decoder.push(bytes) + decoder.end();
  if (isTooDeep(text)) {
    return failure('tooDeep');
  }
  const json = parseStored(versioned, text);
  if (!v.is(backup, json)) {
    return failure(json && json.foldalattiBackup > VERSION ? 'newer' : 'notBackup');
  }
  return Object.values(json.stored).some(isTooDeep) ? failure('tooDeep') : success(json.stored);
}

/** A save that differs from the one with its id is kept beside that one. */
function addSave(key: string, text: string): boolean {
  return writeStored(readLatest(key) === null ? key : GAME_KEY + idForCopy(key.slice(GAME_KEY.length)), text);
}

/** Adds a backup to what is stored, and overwrites no save and no choice. */
export function restoreBackup(bytes: Uint8Array): Result<Restored, BackupFailure> {
  const stored = readBackup(bytes);
  if (!stored.ok) {
    return stored;
  }
  const entries = Object.entries(stored.value);
  const known = new Set(storedKeys(GAME_KEY).map((id) => readStored(GAME_KEY + id)));
  const invitations = entries.flatMap(([key, text]) => restoreInvitation(key, text) ?? []);
  // Progress goes first: it is small, so a full storage costs only saves, which the file still has.
  const changes = Object.entries(BACKED_UP).map(([key, restore]) => {
    const text = stored.value[key];
    return text === undefined ? UNCHANGED : restore(key, text);
  });
  const saves = entries.filter(([key, text]) => key.startsWith(GAME_KEY) && !known.has(text));
  const added = [...invitations, ...saves.map(([key, text]) => addSave(key, text))];
  // Stores that are loaded read their key again, as they do when another tab has written it.
  globalThis.dispatchEvent?.(new Event('storage'));
  const all = (list: keyof Changes): Choice[] => [...new Set(changes.flatMap((change) => change?.[list] ?? []))];
  return [...changes, ...added].every(Boolean)
    ? success({ added: added.length, taken: all('taken'), kept: all('kept') })
    : failure('full');
}
