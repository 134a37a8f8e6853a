import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { encode } from 'uqr';
import { describe, expect, test } from 'vitest';
import { addressOfHandIn, handInsIn, LESSON_DONE, packHandIn, unpackHandIn } from '../../src/classroom/handIn.ts';
import { LONGEST_LINK, pack } from '../../src/classroom/packing.ts';
import { addressOfSet, idOfSet, ownTask, packSet, unpackSet } from '../../src/classroom/taskSet.ts';
import { COURSE_LESSONS } from '../../src/lessons/course.ts';
import { HOLES } from '../../src/rules/foldalatti/holes.ts';
import { fitsQrCode } from '../../src/ui/kit/LinkCard.tsx';
import { ALL_LISTED, handIn, lesson, OWN, OWN_DRAFT, rightMoves, tried } from './sets.ts';

const SEEDED = { seed: 1, numRuns: 200 };
const SITE = 'https://jatek.kossuth-iskola.example.hu/foldalatti/';
const holds = (...parts) => fc.assert(fc.property(...parts), SEEDED);

const text = (maxLength) => fc.string({ unit: 'binary', maxLength: maxLength / 2 });
const ownTasks = fc
  .tuple(text(120), fc.constantFrom({}, { noRepeat: true }, { turning: true, pegs: 22 }))
  .map(([question, options]) => ownTask({ ...OWN_DRAFT, options }, 1, question));
const tasks = fc.oneof(fc.constantFrom(...ALL_LISTED), fc.constantFrom(...COURSE_LESSONS.map(lesson)), ownTasks);
const sets = fc.record({ title: text(40), tasks: fc.array(tasks, { maxLength: 30 }) });

const moves = fc.constantFrom(...HOLES, 'red:a1', 'black:c3', 'look', 'pass', 'left', 'right', 'rod');
const counts = { tries: fc.nat(99), hints: fc.nat(99) };
const attempts = fc.oneof(
  fc.record({ ...counts, step: fc.constant(0), moves: fc.array(moves, { maxLength: 12 }) }),
  fc.record({ ...counts, step: fc.nat(LESSON_DONE), moves: fc.constant([]) }),
);
const handIns = fc.record({
  name: text(40),
  pupil: fc.stringMatching(/^[A-Za-z0-9]{8}$/),
  set: fc.integer({ min: 0, max: 2 ** 32 - 1 }),
  revision: fc.nat(),
  attempts: fc.array(attempts, { maxLength: 30 }),
});

describe.each([
  ['a set', sets, packSet, unpackSet],
  ['a hand-in', handIns, packHandIn, unpackHandIn],
])('the link of %s', (_, values, write, read) => {
  test('reads as it was written, whatever is stuck to its end', () => {
    holds(values, fc.constantFrom('', '.', ').', '_', '-ben', '%5D', ' and more', '&task=2'), (value, stuck) => {
      expect(write(value)).toMatch(/^[\w-]+[A-Za-z0-9]$/);
      expect(read(write(value) + stuck)).toEqual({ ok: true, value });
    });
  });

  test('is damaged when it is cut short, or has a letter changed', () => {
    holds(values, fc.nat(), (value, place) => {
      const link = write(value);
      // The last two letters may hold less than a byte.
      const at = place % (link.length - 2);
      expect(read(link.slice(0, at)).error).toBe('damaged');
      expect(read(link.slice(0, at) + (link[at] === 'x' ? 'y' : 'x') + link.slice(at + 1)).error).toBe('damaged');
    });
  });

  test('never throws, be it any text or any fields under a good checksum', () => {
    const fields = fc.array(fc.oneof(fc.nat(12), fc.nat(), fc.string(), fc.json()), { maxLength: 20 });
    holds(fc.oneof(fc.string({ unit: 'binary' }), fc.base64String(), fields.map(pack)), (link) => {
      const { ok, error } = read(link);
      expect(ok || ['damaged', 'newer'].includes(error)).toBe(true);
    });
  });

  test('is refused unread past its size', () => {
    const link = write(fc.sample(values, { seed: 1, numRuns: 1 })[0]);
    expect(read(link.padEnd(LONGEST_LINK, 'x')).ok).toBe(true);
    expect(read(link.padEnd(LONGEST_LINK + 1, 'x')).error).toBe('tooLong');
  });
});

test.each([
  ['a puzzle that is not listed yet', ['T', 1, 2, 25], 'newer'],
  ['a mode that is not known', ['T', 1, 12, 1], 'newer'],
  ['a lesson that is not known', ['T', 1, 0, 99], 'newer'],
  ['31 tasks', ['T', 31, ...Array(31).fill([2, 1]).flat()], 'damaged'],
  ['a title of 41 letters', ['T'.repeat(41), 0], 'damaged'],
  ['a bore of four pegs', ['T', 1, 1, 1, '["capture","rrrr b b r r r b b r",0,0,"red",{}]', ''], 'damaged'],
  ['a proof of five moves', ['T', 1, 1, 5, '["capture","r b b r r r b b r",0,0,"red",{}]', ''], 'damaged'],
])('a set with %s is refused', (_, fields, fault) => {
  expect(unpackSet(pack(fields)).error).toBe(fault);
});

test('links of format 1 mean the same tasks and moves for good', () => {
  const stored = JSON.parse(readFileSync(new URL('./stored/format1.json', import.meta.url), 'utf8'));
  const positionOf = ({ options: { mode, start, goal }, first }) =>
    [mode, Object.values(start.holes), start.lost.red, start.lost.black, goal ?? first].join(' ');
  const meaningOf = ({ id, record }) => (record ? positionOf(record) : id);
  const read = stored.sets.flatMap(({ link }) => unpackSet(link).value.tasks.map(meaningOf));
  expect(read).toEqual(stored.sets.flatMap(({ tasks: meanings }) => meanings));
  expect(read).toHaveLength(240 + 19 + 1);
  expect(stored.sets.map(({ link }) => idOfSet(unpackSet(link).value))).toEqual(stored.sets.map(({ id }) => id));
  expect(unpackHandIn(stored.handIn.link).value).toEqual(stored.handIn.value);
});

test('twenty listed tasks make a code of at most 53 squares a side, and their hand-in a code too', () => {
  const longest = ALL_LISTED.toSorted((one, other) => other.within - one.within).slice(0, 20);
  const set = { title: 'Őszi szünetre: tízféle fejtörő az 5.b-ből', tasks: longest };
  expect(encode(`${SITE}#${addressOfSet(set)}`, { ecc: 'L' }).size).toBeLessThanOrEqual(53);
  const solved = longest.map((task) => tried(rightMoves(task), 12, 8));
  const work = handIn(set, 'Szentgyörgyi-Kővári Annamária', 'Ab3dEf7h', solved, 500);
  expect(fitsQrCode(`${SITE}#${addressOfHandIn(work)}`)).toBe(true);
});

describe('a pasted text', () => {
  const wrapped = (link, start) => link.replace(/.{37}/g, `$&\r\n${start}`);
  const ways = fc.constantFrom(
    (link) => link,
    (link) => `<${link}>`,
    (link) => `[házi](${link}).`,
    (link) => `${link}-ben`,
    (link) => wrapped(link, ''),
    (link) => wrapped(link, '> > '),
    (link) => link.replaceAll('--', '—').replaceAll('_', '\\_'),
    (link) => link.replace(/.{20}/g, '$&\u200b'),
    (link) => `https://filter.example/?url=${encodeURIComponent(encodeURIComponent(link))}&data=05`,
  );

  test('gives every hand-in in its order, as chats and mail programs write them', () => {
    holds(fc.array(fc.tuple(handIns, ways, fc.lorem()), { maxLength: 6 }), (messages) => {
      const chat = messages.map(
        ([work, write, words]) => `[9:41] Zoé: ${write(`${SITE}#${addressOfHandIn(work)}`)}\n${words}`,
      );
      expect(handInsIn(chat.join('\n'))).toEqual(messages.map(([value]) => ({ ok: true, value })));
    });
  });

  test('says whose a link is that was cut short, and reads the next one', () => {
    const set = { title: 'T', tasks: [OWN] };
    const [anna, bela] = [handIn(set, 'Anna Kővári', 'aaaaaaaa'), handIn(set, 'Béla', 'bbbbbbbb')];
    const chat = `#${addressOfHandIn(anna).slice(0, -9)} sorry\n#${addressOfHandIn(bela)} #handin= #${addressOfSet(set)}`;
    expect(handInsIn(chat)).toEqual([
      { ok: false, error: { fault: 'damaged', name: 'Anna Kővári' } },
      { ok: true, value: bela },
      { ok: false, error: { fault: 'damaged', name: '' } },
    ]);
  });
});
