import { deflateRawSync, inflateRawSync } from 'node:zlib';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { RecordDecoder } from '../../../src/rules/record/decode.ts';
import { makeRecordFile, readRecordFile } from '../../../src/rules/record/file.ts';
import { makeLinkHash, parseLinkHash } from '../../../src/rules/record/link.ts';
import { isLinkHash } from '../../../src/rules/record/linkText.ts';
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

  test.each([
    '',
    '==',
    '%3D',
    ').',
    '&from=chat',
    ']',
    '%5D',
    '*',
    '_',
    '/',
    '-ot',
    '%E2%80%9D',
    '…',
    "'s",
    '%20see%20you',
    '%',
    '#x',
    '|a game>',
  ])('from another program opens with "%s" after it', async (tail) => {
    expect((await parseLinkHash(linkOf(LINE) + tail)).value).toEqual(RECORD);
  });

  test.each([
    ['a line break', (hash) => `${hash.slice(0, 30)}%0D%0A%3E%20${hash.slice(30)}`],
    ['a zero-width space', (hash) => `${hash.slice(0, 30)}%E2%80%8B${hash.slice(30)}`],
    ['a soft hyphen', (hash) => `${hash.slice(0, 30)}\u00ad${hash.slice(30)}`],
    ['Markdown escapes', (hash) => hash.replace(/[_-]/g, '\\$&')],
    ['ordinary base64', (hash) => hash.replaceAll('-', '%2B').replaceAll('_', '/')],
    ['an escaped =', (hash) => hash.replace('=', '%3D')],
    ['an = escaped twice', (hash) => hash.replace('=', '%253D')],
    ['a capital letter', (hash) => hash.replace('game', 'Game')],
    ['a field before it', (hash) => hash.replace('#', '#from=chat&')],
    ['itself pasted twice', (hash) => `${hash}https://example.org/${hash}`],
  ])('opens with %s in it', async (_, spoil) => {
    const record = { ...RECORD, seats: { red: { name: 'Árvíztűrő tükörfúrógép' } } };
    const spoilt = spoil(await makeLinkHash(record));
    expect(spoilt).not.toBe(await makeLinkHash(record));
    expect([isLinkHash(spoilt), (await parseLinkHash(spoilt)).value]).toEqual([true, record]);
  });

  test('is known for one even if it is cut in its name, and other fragments are not', () => {
    expect(['#ga', '#game', '#game=', linkOf(LINE).replace('=', '')].map(isLinkHash)).not.toContain(false);
    expect(['', '#', '#rules', '#endgame=1'].map(isLinkHash)).toEqual([false, false, false, false]);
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

  test.each(['[', '[\n[', '[\n1,', '{\n"notes": ['])('never loses the record after the open %j', (open) => {
    expect(split(`${open}\n${LINE}\n${LINE}`)).toEqual([open, LINE, LINE]);
  });

  test('answers a pretty-printed record after a lone [, but gives a list of records one piece', () => {
    expect(split(`[\n${PRETTY}`).map((piece) => piece.slice(0, 1))).toEqual(['[', '{']);
    expect(split(JSON.stringify([RECORD, RECORD], null, 2))).toHaveLength(1);
    expect(split(`[\n${LINE},\n${LINE}\n]`)).toHaveLength(1);
  });

  const padded = (bytes) => `${LINE.slice(0, -1)},"x":"${'x'.repeat(bytes - Buffer.byteLength(LINE) - 7)}"}`;
  const nested = (depth, gap = '') => `{${gap}"x":${`[${gap}`.repeat(depth - 1)}${`]${gap}`.repeat(depth - 1)}}`;

  test('takes a record that is just within each limit', () => {
    expect(split(`${padded(2 ** 24)}\n${nested(1000)}`).map((piece) => piece.length)).toEqual([2 ** 24 - 1, 2004]);
  });

  test.each([
    ['a byte too many', 'bytes', () => padded(2 ** 24 + 1)],
    ['many lines', 'bytes', () => JSON.stringify({ notes: Array(17).fill({ a: 'x'.repeat(2 ** 20) }) }, null, 2)],
    ['a level too many', 'depth', () => nested(1001)],
    ['a level too many, over many lines', 'depth', () => nested(1001, '\n')],
    ['lines that only open', 'depth', () => '[\n'.repeat(5000)],
  ])('gives one piece for a record with %s, and goes on', (_, limit, make) => {
    expect(split(`${make()}\n${LINE}`)).toEqual([{ limit }, LINE]);
  });

  test('gives each bad line its own piece', () => {
    expect(split(`{"format":1,\nhello\n[1,\n${LINE}`)).toEqual(['{"format":1,', 'hello', '[1,', LINE]);
  });

  test('keeps together a record laid out by hand, with objects in an unknown field', () => {
    const byHand = '{"format": 1, "notes": [\n{"a": 1},\n{"b": 2}], "options":\n{"mode": "capture"},\n"moves": []\n}';
    expect(split(byHand)).toEqual([byHand]);
  });
});
