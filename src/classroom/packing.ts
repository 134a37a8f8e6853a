// Numbers and texts, packed into a link that is short enough for a QR code. docs/records.md gives the format.
import { checksumOf } from '../rules/record/checksum.ts';
import { makeBase64Url, parseBase64Url } from '../rules/record/link.ts';
import { asWritten, withoutBreaks } from '../rules/record/linkText.ts';
import { failure, type Result, success } from '../rules/result.ts';

const VERSION = 1;
const CHECKSUM_BYTES = 4;
/** In characters, after the `=`. */
export const LONGEST_LINK = 16_000;

export type LinkFault = 'damaged' | 'tooLong' | 'newer';

/** A number is whole, and from 0 up. */
export type Field = number | string;

/** Ends the reading of a link. */
export class Unreadable extends Error {
  readonly fault: LinkFault;

  constructor(fault: LinkFault) {
    super(fault);
    this.fault = fault;
  }
}

function bytesOf(field: Field): number[] {
  if (typeof field === 'string') {
    const letters = new TextEncoder().encode(field);
    return [...bytesOf(letters.length), ...letters];
  }
  return field < 128 ? [field] : [128 + (field % 128), ...bytesOf(Math.floor(field / 128))];
}

function checksumBytesOf(bytes: Uint8Array): Uint8Array {
  const sum = new Uint8Array(CHECKSUM_BYTES);
  new DataView(sum.buffer).setUint32(0, checksumOf(bytes));
  return sum;
}

export function pack(fields: readonly Field[]): string {
  const body = [VERSION, ...fields].flatMap(bytesOf);
  const framed = Uint8Array.from([...bytesOf(body.length), ...body]);
  // A messenger leaves a last hyphen or underscore out of a link, so such a one gets a letter after it.
  return makeBase64Url(Uint8Array.from([...framed, ...checksumBytesOf(framed)])).replace(/[-_]$/, '$&A');
}

/** Takes the fields in the order in which they were packed. Whatever is missing or out of range is `Unreadable`. */
export class FieldReader {
  readonly #bytes: Uint8Array;
  #at = 0;

  constructor(bytes: Uint8Array) {
    this.#bytes = bytes;
  }

  get position(): number {
    return this.#at;
  }

  number(most: number = 2 ** 32): number {
    let value = 0;
    for (let weight = 1; ; weight *= 128) {
      const byte = this.#bytes[this.#at++];
      value += ((byte ?? 0) % 128) * weight;
      if (byte === undefined || !(value <= most)) {
        throw new Unreadable('damaged');
      }
      if (byte < 128) {
        return value;
      }
    }
  }

  /** `most` counts as a text field's `maxLength` does. */
  text(most: number = LONGEST_LINK): string {
    const length = this.number(LONGEST_LINK);
    const text = new TextDecoder('utf-8', { ignoreBOM: true }).decode(
      this.#bytes.subarray(this.#at, this.#at + length),
    );
    this.#at += length;
    if (this.#at > this.#bytes.length || text.length > most) {
      throw new Unreadable('damaged');
    }
    return text;
  }

  list<Item>(most: number, readItem: () => Item): Item[] {
    return Array.from({ length: this.number(most) }, () => readItem());
  }
}

/** The bytes that a text starts with. Those of whatever is stuck to the link follow its own. */
function bytesIn(text: string): Uint8Array {
  const letters = /^[\w-]*/.exec(withoutBreaks(asWritten(text)))?.[0] ?? '';
  return parseBase64Url(letters.length % 4 === 1 ? letters.slice(0, -1) : letters);
}

function attempt<Value>(read: () => Value): Result<Value, LinkFault> {
  try {
    return success(read());
  } catch (error) {
    if (error instanceof Unreadable) {
      return failure(error.fault);
    }
    throw error;
  }
}

/** A link says how long it is, so nothing that follows it does harm. */
export function unpack<Value>(text: string, read: (fields: FieldReader) => Value): Result<Value, LinkFault> {
  if (text.length > LONGEST_LINK) {
    return failure('tooLong');
  }
  const bytes = bytesIn(text);
  return attempt(() => {
    const frame = new FieldReader(bytes);
    const end = frame.number() + frame.position;
    if (bytes.subarray(end, end + CHECKSUM_BYTES).join() !== checksumBytesOf(bytes.subarray(0, end)).join()) {
      throw new Unreadable('damaged');
    }
    const fields = new FieldReader(bytes.subarray(frame.position, end));
    const version = fields.number();
    if (version !== VERSION) {
      throw new Unreadable(version > VERSION ? 'newer' : 'damaged');
    }
    return read(fields);
  });
}

/** The first field, if that is a text and has come through, though the rest of the link may not have. */
export function firstTextIn(text: string, most: number): string {
  const fields = new FieldReader(bytesIn(text.slice(0, LONGEST_LINK)));
  const first = attempt(() => (fields.number() > 0 && fields.number() === VERSION ? fields.text(most) : ''));
  return first.ok && !/[\p{Cc}\ufffd]/u.test(first.value) ? first.value : '';
}
