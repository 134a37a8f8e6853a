import * as v from 'valibot';
import type { Saver } from '../connection/localConnection.ts';
import { withWholeDeal } from '../referee/deal.ts';
import { isOver, type Match, type MatchExtras } from '../referee/match.ts';
import type { GameTypes } from '../rules/game.ts';
import type { Problem } from '../rules/record/problem.ts';
import { type GameRecord, readRecord } from '../rules/record/record.ts';
import { failure, type Result, success } from '../rules/result.ts';
import { drawSeed } from './chance.ts';
import {
  onStoredElsewhere,
  parseStored,
  readLatest,
  readStored,
  removeStored,
  storedKeys,
  storeOrHold,
  writeStored,
} from './storage.ts';

export const GAME_KEY = 'game.';
const CURRENT_KEY = 'current';
const COPY = '-copy';
/** With an online game's id: its key in the storage, and its id among the saves. */
export const ONLINE_SAVE = 'online.';

export interface SavedGame {
  readonly record: GameRecord;
  readonly margin: MatchExtras;
  readonly over: boolean;
  /** Milliseconds since 1970. */
  readonly savedAt: number;
}

export interface Save {
  readonly id: string;
  /** Exactly as stored, so that a damaged save can still be exported. */
  readonly text: string;
  readonly game: Result<SavedGame, Problem>;
}

const count = v.pipe(v.number(), v.integer(), v.minValue(0));
const seats = v.array(v.string());

/** A save is a record with more top-level fields, so an exported one opens as a file. */
const extras = v.looseObject({
  margin: v.object({
    undone: v.array(v.string()),
    spareRolls: v.array(v.string()),
    dealt: count,
    shownAgain: v.optional(count),
    holding: v.boolean(),
    seed: count,
    takenOver: v.optional(v.boolean()),
    online: v.optional(v.object({ game: v.string(), mine: seats, resigned: seats, replaced: seats, borrowed: seats })),
  }),
  over: v.boolean(),
  savedAt: v.pipe(count, v.maxValue(8.64e15)),
});

function parseSave(text: string): Result<SavedGame, Problem> {
  const json = parseStored(v.unknown(), text);
  const record = json === null ? failure({ code: 'notJson' }) : readRecord(json);
  if (!record.ok) {
    return record;
  }
  return v.is(extras, json)
    ? success({ record: record.value, margin: json.margin, over: json.over, savedAt: json.savedAt })
    : failure({ code: 'notRecord' });
}

export function readSave(id: string): Save | null {
  const text = readStored(GAME_KEY + id);
  return text === null ? null : { id, text, game: parseSave(text) };
}

/** Newest first, and damaged ones last. */
export function listSaves(): Save[] {
  const timeOf = ({ game }: Save): number => (game.ok ? game.value.savedAt : 0);
  return storedKeys(GAME_KEY)
    .flatMap((id) => readSave(id) ?? [])
    .sort((one, other) => timeOf(other) - timeOf(one));
}

/** The same game is the same text, in whatever order its fields were written. */
function canonical(record: GameRecord): string {
  const sorted = (_: string, value: unknown): unknown =>
    typeof value === 'object' && value !== null && !Array.isArray(value)
      ? Object.fromEntries(Object.entries(value).sort(([one], [other]) => (one < other ? -1 : 1)))
      : value;
  return JSON.stringify(record, sorted);
}

/** The save that holds exactly this game, if there is one. */
export function findSave(record: GameRecord): Save | undefined {
  const wanted = canonical(record);
  return listSaves().find(
    ({ game }) => game.ok && canonical(withWholeDeal(game.value.record, game.value.margin)) === wanted,
  );
}

/** Puts a deleted save back. Says whether there was room. */
export function restoreSave({ id, text }: Save): boolean {
  return readStored(GAME_KEY + id) !== null || writeStored(GAME_KEY + id, text);
}

export function deleteSave(id: string): void {
  removeStored(GAME_KEY + id);
}

/** Notes which game a reload returns to; null is free play. */
export function setCurrentSave(id: string | null): void {
  writeStored(CURRENT_KEY, id ?? '', 'tab');
  writeStored(CURRENT_KEY, id ?? '');
}

export function currentSaveId(): string {
  return readStored(CURRENT_KEY, 'tab') ?? readStored(CURRENT_KEY) ?? '';
}

/** This tab's game or, in a new tab, the unfinished one that was last on the table. */
export function currentSave(): Save | null {
  const own = readStored(CURRENT_KEY, 'tab');
  const save = readSave(currentSaveId());
  return own === null && save?.game.ok && save.game.value.over ? null : save;
}

function newId(): string {
  const id = `${Date.now().toString(36)}-${drawSeed().toString(36)}`;
  return readStored(GAME_KEY + id) === null ? id : `${id}-${storedKeys(GAME_KEY).length}`;
}

/** For a game that has gone another way than the save with this id, and is kept beside it. */
export function idForCopy(id: string): string {
  return readLatest(GAME_KEY + id + COPY) === null ? id + COPY : idForCopy(id + COPY);
}

export function isCopy({ id }: Save): boolean {
  return id.endsWith(COPY);
}

/** Writes one game, and reads what other tabs write of it. What it cannot follow it never overwrites, but goes on in a copy. */
export function createSaver(from?: Save): Saver & { id(): string } {
  let id = from?.id ?? newId();
  let lastSeen = from?.text ?? null;
  const isOwn = (): boolean => [lastSeen, null].includes(readStored(GAME_KEY + id));
  let upToDate = from !== undefined;
  let copies = 0;

  function save<Types extends GameTypes>(match: Match<Types>): boolean {
    if (!isOwn()) {
      id = idForCopy(id);
      copies += 1;
    }
    const text = JSON.stringify({ ...match.record, margin: match.extras, over: isOver(match), savedAt: Date.now() });
    upToDate = storeOrHold(GAME_KEY + id, text);
    if (upToDate) {
      lastSeen = text;
      setCurrentSave(id);
    }
    return upToDate;
  }

  function claim<Types extends GameTypes>(match: Match<Types>): boolean {
    if (!upToDate || readStored(GAME_KEY + id) !== lastSeen) {
      return save(match);
    }
    setCurrentSave(id);
    return true;
  }

  function offerNewer(takeUp: (record: GameRecord, extras: MatchExtras) => boolean): boolean {
    const newer = upToDate && !isOwn() ? readSave(id) : null;
    if (!newer?.game.ok) {
      return false;
    }
    const before = lastSeen;
    // Whoever hears of the new moves may answer with one at once.
    lastSeen = newer.text;
    const isTaken = takeUp(newer.game.value.record, newer.game.value.margin);
    lastSeen = isTaken ? lastSeen : before;
    return isTaken;
  }

  function discard(): void {
    if (isOwn()) {
      deleteSave(id);
    }
  }

  return { id: () => id, copies: () => copies, claim, save, offerNewer, watch: onStoredElsewhere, discard };
}
