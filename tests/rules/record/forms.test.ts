import { deflateRawSync, inflateRawSync } from 'node:zlib';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { RecordDecoder } from '../../../src/rules/record/decode.ts';
import { makeRecordFile, readRecordFile } from '../../../src/rules/record/file.ts';
import { makeLinkHash, parseLinkHash } from '../../../src/rules/record/link.ts';
import { MOST_BYTES } from '../../../src/rules/record/record.ts';
import { RecordSplitter } from '../../../src/rules/record/split.ts';

const SEEDED = { seed: 1, numRuns: 100 };
const RECORD = {
  format: 1,
  game: 'foldalatti',
  options: { mode: 'capture' },
  first: 'red',
  seats: { red: { name: '<b>Zoé</b> "{[\\' } },
  moves: ['b2', 'a1'],
};
const LINE = JSON.stringify(RECORD);
const PRETTY = JSON.stringify(RECORD, null, 2);

const records = fc.record(
  {
    format: fc.constant(1),
    game: fc.constantFrom('foldalatti', 'ludo'),
    options: fc.dictionary(fc.constantFrom('mode', 'pegs', 'dice'), fc.oneof(fc.string(), fc.nat(), fc.boolean())),
    first: fc.constantFrom('red', 'black'),
    view: fc.constantFrom('memory', 'open'),
    seats: fc.dictionary(
      fc.constantFrom('red', 'blue'),
      fc.record({ name: fc.string({ unit: 'binary', maxLength: 24 }), level: fc.integer({ min: 1, max: 4 }) }),
    ),
    moves: fc.array(fc.constantFrom('a1', 'red:b2', 'look', 'roll:6,3', '12+4'), { size: 'large' }),
  },
  { requiredKeys: ['format', 'game', 'options', 'moves'] },
);

const utf16 = (text) => Buffer.from(text, 'utf16le');
const ENCODINGS = {
  'UTF-8': (text) => Buffer.from(text),
  'UTF-8 with a mark': (text) => Buffer.from(`\uFEFF${text}`),
  'UTF-16 LE': (text) => utf16(`\uFEFF${text}`),
  'UTF-16 BE': (text) => utf16(`\uFEFF${text}`).swap16(),
  'UTF-16 LE without a mark': utf16,
  'UTF-16 BE without a mark': (text) => utf16(text).swap16(),
};
const linkOf = (text) => `#game=${deflateRawSync(text).toString('base64url')}`;

describe('a file', () => {
  test('gives back the record that it was made from', () => {
    fc.assert(
      fc.property(records, (record) => {
        expect(readRecordFile(Buffer.from(makeRecordFile(record))).value).toEqual(record);
      }),
      SEEDED,
    );
  });

  test.each(Object.keys(ENCODINGS))(
    'in %s, with CRLF, blank lines and untidy moves, reads as the clean one',
    (name) => {
      const untidy = `\n${PRETTY.replace('"b2"', '" B2 "')}\n`.replaceAll('\n', '\r\n\r\n');
      expect(readRecordFile(ENCODINGS[name](untidy)).value).toEqual(RECORD);
    },
  );

  test.each([
    ['nothing', ' \r\n', 'empty'],
    ['a picture', Buffer.from([0x89, 0x50, 0x4e, 0x47, 13, 10, 0, 0xff]), 'notJson'],
    ['a cut record', PRETTY.slice(0, -9), 'notJson'],
    ['other JSON', '{"name":"x"}', 'notRecord'],
    ['several records', `${LINE}\n${PRETTY}`, 'manyRecords'],
    ['a newer format', '{"format":2}', 'newerFormat'],
    ['20,001 moves', JSON.stringify({ ...RECORD, moves: Array(20_001).fill('a1') }), 'tooManyMoves'],
    ['a byte too many', LINE + ' '.repeat(MOST_BYTES + 1 - Buffer.byteLength(LINE)), 'tooLarge'],
  ])('that holds %s is refused with its cause', (_, content, code) => {
    expect(readRecordFile(Buffer.from(content)).error.code).toBe(code);
  });
});

describe('a link', () => {
  test('gives back the record that it was made from', async () => {
    await fc.assert(
      fc.asyncProperty(records, async (record) => {
        expect((await parseLinkHash(await makeLinkHash(record))).value).toEqual(record);
      }),
      SEEDED,
    );
  });

  test('is the JSON, raw-deflated, in base64url', async () => {
    const [, payload] = (await makeLinkHash(RECORD)).match(/^#game=([\w-]+)$/);
    expect(inflateRawSync(Buffer.from(payload, 'base64url')).toString()).toBe(LINE);
  });

  test.each(['', '==', '%3D', ').', '&from=chat'])('from another program opens with "%s" after it', async (tail) => {
    expect((await parseLinkHash(linkOf(LINE) + tail)).value).toEqual(RECORD);
  });

  test('is refused wherever it is cut', async () => {
    const hash = await makeLinkHash(RECORD);
    for (let length = 0; length < hash.length; length += 1) {
      expect((await parseLinkHash(hash.slice(0, length))).error).toEqual({ code: 'brokenLink' });
    }
  });

  test('is refused at the limit, before the rest is inflated', async () => {
    // Its end is cut off, which a reader that inflated all of it would report instead.
    const hash = linkOf(Buffer.alloc(100 * MOST_BYTES, ' ')).slice(0, -20);
    expect((await parseLinkHash(hash)).error).toEqual({ code: 'tooLarge' });
  });
});

describe('a stream of records', () => {
  const split = (text) => {
    const splitter = new RecordSplitter();
    return [...splitter.push(text), ...splitter.end()];
  };

  test('reads the same however its bytes are chopped up', () => {
    const chopping = fc.tuple(fc.constantFrom(...Object.values(ENCODINGS)), fc.integer({ min: 1, max: 40 }));
    fc.assert(
      fc.property(
        fc.array(fc.tuple(records, fc.constantFrom('', '\t')), { maxLength: 3 }),
        chopping,
        (all, [encode, size]) => {
          const bytes = encode(all.map(([record, indent]) => JSON.stringify(record, null, indent)).join('\r\n'));
          const [decoder, splitter, pieces] = [new RecordDecoder(), new RecordSplitter(), []];
          for (let offset = 0; offset < bytes.length; offset += size) {
            pieces.push(...splitter.push(decoder.push(bytes.subarray(offset, offset + size))));
          }
          pieces.push(...splitter.push(decoder.end()), ...splitter.end());
          expect(pieces.map((piece) => JSON.parse(piece))).toEqual(all.map(([record]) => record));
        },
      ),
      SEEDED,
    );
  });

  test.each([LINE, PRETTY])('never loses the record after one that is cut', (whole) => {
    for (let length = 1; length < whole.length; length += 1) {
      expect(split(`${whole.slice(0, length)}\n${LINE}\n`).slice(1)).toEqual([LINE]);
    }
  });

  test('gives each bad line its own piece', () => {
    expect(split(`{"format":1,\nhello\n[1,\n${LINE}`)).toEqual(['{"format":1,', 'hello', '[1,', LINE]);
  });

  test('keeps together a record laid out by hand, with objects in an unknown field', () => {
    const byHand = '{"format": 1, "notes": [\n{"a": 1},\n{"b": 2}], "options":\n{"mode": "capture"},\n"moves": []\n}';
    expect(split(byHand)).toEqual([byHand]);
  });
});
