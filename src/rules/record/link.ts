import { failure, type Result, success } from '../result.ts';
import { readRecordFile } from './file.ts';
import { payloadsIn } from './linkText.ts';
import type { Problem } from './problem.ts';
import { type GameRecord, MOST_BYTES } from './record.ts';

export const LINK_PREFIX = '#game=';

/** A byte can inflate a thousandfold, so the inflater is fed little at a time and stopped at the limit. */
const SLICE_BYTES = 1024;

type Bytes = Uint8Array<ArrayBuffer>;

export function makeBase64Url(bytes: Uint8Array): string {
  const binary = Array.from(bytes, (byte) => String.fromCharCode(byte)).join('');
  return btoa(binary).replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
}

export function parseBase64Url(text: string): Bytes {
  const binary = atob(text.replaceAll('-', '+').replaceAll('_', '/'));
  return Uint8Array.from(binary, (character) => character.charCodeAt(0));
}

function inSlices(bytes: Bytes): ReadableStream<Bytes> {
  let offset = 0;
  return new ReadableStream<Bytes>({
    pull(controller): void {
      if (offset < bytes.length) {
        controller.enqueue(bytes.slice(offset, offset + SLICE_BYTES));
        offset += SLICE_BYTES;
      } else {
        controller.close();
      }
    },
  });
}

async function inflate(payload: string): Promise<Result<Bytes, Problem>> {
  const reader = inSlices(parseBase64Url(payload)).pipeThrough(new DecompressionStream('deflate-raw')).getReader();
  const chunks: Bytes[] = [];
  let size = 0;
  for (let read = await reader.read(); !read.done; read = await reader.read()) {
    size += read.value.length;
    if (size > MOST_BYTES) {
      await reader.cancel();
      return failure({ code: 'tooLarge' });
    }
    chunks.push(read.value);
  }
  return success(new Uint8Array(await new Blob(chunks).arrayBuffer()));
}

/** The end of a link to this game: `#game=…`. */
export async function makeLinkHash(record: GameRecord): Promise<string> {
  const deflated = new Blob([JSON.stringify(record)]).stream().pipeThrough(new CompressionStream('deflate-raw'));
  return LINK_PREFIX + makeBase64Url(new Uint8Array(await new Response(deflated).arrayBuffer()));
}

/** Reads the record in `location.hash`. Whether its options and moves are legal is for `replay` to say. */
export async function parseLinkHash(hash: string): Promise<Result<GameRecord, Problem>> {
  if (hash.length > MOST_BYTES) {
    return failure({ code: 'tooLarge' });
  }
  // Deflated data says where it ends, so only a payload that is whole can be inflated.
  for (const payload of payloadsIn(hash)) {
    const inflated = await inflate(payload).catch(() => null);
    if (inflated) {
      return inflated.ok ? readRecordFile(inflated.value) : inflated;
    }
  }
  return failure({ code: 'brokenLink' });
}
