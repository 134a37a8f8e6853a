// A tab keeps its latest studies, so that a reload, Back and a second visit to a game all find what was tried in it.
import * as v from 'valibot';
import { parseStored, readStored, writeStored } from '../device/storage.ts';
import { checksumOf } from '../rules/record/checksum.ts';
import { type GameRecord, parseRecord } from '../rules/record/record.ts';
import type { Study } from './analysisTable.ts';

const MOST_KEPT = 8;

const line = v.array(v.string());
const kept = v.array(v.object({ id: v.string(), record: v.string(), lines: v.array(line), path: line }));

function allKept(): v.InferOutput<typeof kept> {
  return parseStored(kept, readStored('studies', 'tab')) ?? [];
}

/** The same for the same record, and short enough for an address. */
export function studyIdOf(record: GameRecord): string {
  return checksumOf(new TextEncoder().encode(JSON.stringify(record))).toString(36);
}

export function keptStudy(id: string): Study | null {
  const found = allKept().find((study) => study.id === id);
  const record = found && parseRecord(found.record);
  return found && record?.ok ? { record: record.value, lines: found.lines, path: found.path } : null;
}

/** Where the storage is full or blocked, a study ends with its table. */
export function keepStudy(id: string, { record, lines, path }: Study): void {
  const others = allKept().filter((study) => study.id !== id);
  const studies = [{ id, record: JSON.stringify(record), lines, path }, ...others].slice(0, MOST_KEPT);
  writeStored('studies', JSON.stringify(studies), 'tab');
}
