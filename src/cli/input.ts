import { createReadStream } from 'node:fs';
import { resolve } from 'node:path';
import { RecordDecoder } from '../rules/record/decode.ts';
import { RecordSplitter } from '../rules/record/split.ts';
import { codeOf, Refusal } from './refusal.ts';

/** A sender that stays quiet this long after an unclosed line is waiting for its answer. */
const QUIET_MS = 500;

const CAUSES: Readonly<Record<string, string>> = {
  ENOENT: 'there is no such file',
  EISDIR: 'it is a folder',
  EACCES: 'permission is denied',
};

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
export async function* recordTexts(file: string): AsyncGenerator<string> {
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
