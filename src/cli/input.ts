import { createReadStream } from 'node:fs';
import { resolve } from 'node:path';
import { RecordDecoder } from '../rules/record/decode.ts';
import { STREAM_LIMITS } from '../rules/record/line.ts';
import { type GameRecord, parseRecord } from '../rules/record/record.ts';
import { type Piece, RecordSplitter } from '../rules/record/split.ts';
import { failure, type Result } from '../rules/result.ts';
import { codeOf } from '../server/log.ts';
import { inEnglish } from './english.ts';
import { Refusal } from './refusal.ts';

/** A sender that stays quiet this long after an unclosed line is waiting for its answer. */
const QUIET_MS = 500;

const CAUSES: Readonly<Record<string, string>> = {
  ENOENT: 'there is no such file',
  EISDIR: 'it is a folder',
  EACCES: 'permission is denied',
};

const PAST_LIMIT = {
  bytes: `This record is too large. The limit is ${STREAM_LIMITS.bytes / 1024 ** 2} MB.`,
  depth: `This record's brackets are nested too deeply. The limit is ${STREAM_LIMITS.depth} levels.`,
} as const;

function open(file: string): AsyncIterable<Uint8Array> {
  // `npm run` moves to the project's root, but a path is meant from where it was typed.
  const typedIn = process.env.npm_lifecycle_event === 'cli' ? process.env.INIT_CWD : undefined;
  return file === '-' ? process.stdin : createReadStream(resolve(typedIn ?? '.', file));
}

async function isLate(awaited: Promise<unknown>): Promise<boolean> {
  let timer: NodeJS.Timeout | undefined;
  const quiet = new Promise<boolean>((settle) => {
    timer = setTimeout(settle, QUIET_MS, true);
  });
  return Promise.race([awaited.then(() => false), quiet]).finally(() => clearTimeout(timer));
}

/** The text of each record in a file or, for `-`, on standard input, as soon as it has arrived. */
async function* piecesIn(file: string): AsyncGenerator<Piece> {
  const decoder = new RecordDecoder();
  const splitter = new RecordSplitter();
  try {
    const chunks = open(file)[Symbol.asyncIterator]();
    for (;;) {
      const next = chunks.next();
      if (file === '-' && (await isLate(next))) {
        yield* splitter.pause();
      }
      const chunk = await next;
      if (chunk.done) {
        break;
      }
      yield* splitter.push(decoder.push(chunk.value));
    }
  } catch (error) {
    throw new Refusal(`Cannot read ${file}: ${CAUSES[codeOf(error) ?? ''] ?? String(error)}.`);
  }
  yield* splitter.push(decoder.end());
  yield* splitter.end();
}

function read(piece: Piece): Result<GameRecord, string> {
  if (typeof piece !== 'string') {
    return failure(PAST_LIMIT[piece.limit]);
  }
  const record = parseRecord(piece);
  return record.ok ? record : failure(inEnglish(record.error));
}

/** Each record of the input, or the sentence that refuses it. Empty input gets one such sentence. */
export async function* recordsIn(file: string): AsyncGenerator<Result<GameRecord, string>> {
  let isEmpty = true;
  for await (const piece of piecesIn(file)) {
    isEmpty = false;
    yield read(piece);
  }
  if (isEmpty) {
    yield read('');
  }
}
