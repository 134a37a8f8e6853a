import { failure, type Result } from '../result.ts';
import { RecordDecoder } from './decode.ts';
import type { Problem } from './problem.ts';
import { type GameRecord, MOST_BYTES, parseRecord } from './record.ts';
import { RecordSplitter } from './split.ts';

/** One line, so that files can be joined into JSON Lines. */
export function makeRecordFile(record: GameRecord): string {
  return `${JSON.stringify(record)}\n`;
}

/** Reads the one record of a file. Whether its options and moves are legal is for `replay` to say. */
export function readRecordFile(bytes: Uint8Array): Result<GameRecord, Problem> {
  if (bytes.length > MOST_BYTES) {
    return failure({ code: 'tooLarge' });
  }
  const decoder = new RecordDecoder();
  const text = decoder.push(bytes) + decoder.end();
  const whole = parseRecord(text.trim());
  if (whole.ok || whole.error.code !== 'notJson') {
    return whole;
  }
  const splitter = new RecordSplitter();
  const pieces = [...splitter.push(text), ...splitter.end()];
  const holdsMany =
    pieces.length > 1 && pieces.slice(0, 2).every((piece) => typeof piece === 'string' && parseRecord(piece).ok);
  return holdsMany ? failure({ code: 'manyRecords', count: pieces.length }) : whole;
}
