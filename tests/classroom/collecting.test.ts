import fc from 'fast-check';
import { beforeEach, expect, test } from 'vitest';
import { collect, MOST_PUPILS, rowsOf } from '../../src/classroom/collecting.ts';
import { makeCsv } from '../../src/classroom/csv.ts';
import { packHandIn } from '../../src/classroom/handIn.ts';
import { deleteSet, keepSet, setsIn, useKept, worksIn } from '../../src/classroom/kept.ts';
import { idOfSet } from '../../src/classroom/taskSet.ts';
import { handIn, listed, OWN, tried } from './sets.ts';

const SET = { title: 'Házi', tasks: [OWN] };
const OTHER = { title: 'Másik', tasks: [listed('capture', 1)] };
const take = (...handIns) =>
  collect(handIns.map((value) => ({ ok: true, value }))).map(({ is, name }) => `${name} ${is}`);
const table = (set = SET) =>
  rowsOf(set, worksIn('collected', idOfSet(set)), 'hu').map(({ label, marks }) => `${label} ${marks}`);

beforeEach(() => {
  useKept.setState({ made: [], collected: [], given: [], done: [] });
  keepSet('made', SET);
});

const [wrong, right] = [['b1'], ['a1']].map((moves, at) => handIn(SET, 'Anna', 'aaaaaaaa', [tried(moves)], at + 1));

test('a later hand-in replaces an earlier one, in whichever order they come', () => {
  expect([take(wrong), take(right), take(right), take(wrong)].flat()).toEqual([
    'Anna new',
    'Anna later',
    'Anna known',
    'Anna older',
  ]);
  expect(table()).toEqual(['Anna solved']);
  deleteSet('made', SET);
  keepSet('made', SET);
  expect([take(right, wrong, right), table()]).toEqual([['Anna new'], ['Anna solved']]);
});

test('a restored backup cannot bring an earlier one back, and a newer version’s entry stays', () => {
  take(right);
  useKept.setState(({ collected }) => ({ collected: [...collected, packHandIn(wrong), 'unreadable'] }));
  expect(table()).toEqual(['Anna solved']);
  take({ ...right, name: 'Anna K.', revision: 3 });
  expect([table(), useKept.getState().collected.length]).toEqual([['Anna K. solved'], 2]);
});

test('two pupils of one name stay two, and are told apart by their ids', () => {
  take(
    handIn(SET, 'Zoé', 'zzzzzzzz'),
    right,
    { ...wrong, name: 'anna', pupil: 'bbbbbbbb' },
    handIn(SET, 'Ádám', 'dddddddd'),
  );
  expect(table()).toEqual(['Ádám untried', 'Anna (aaaa) solved', 'anna (bbbb) wrong', 'Zoé untried']);
});

test('one for another set is kept there if that is known, and one with an illegal move is refused', () => {
  const [stray, illegal] = [handIn(OTHER, 'Béla', 'bbbbbbbb'), { ...right, attempts: [tried(['rod'])] }];
  expect([take(stray, illegal), table()]).toEqual([['Béla unknownSet', 'Anna illegal'], []]);
  keepSet('given', OTHER);
  expect([take(stray), table(), table(OTHER)]).toEqual([['Béla new'], [], ['Béla untried']]);
  expect(setsIn('made').map(({ title }) => title)).toEqual(['Másik', 'Házi']);
});

test('a full set takes no new pupil, but a later hand-in still', () => {
  const crowd = Array.from({ length: MOST_PUPILS }, (_, at) => handIn(SET, `P${at}`, `${at}`));
  expect(take(wrong, ...crowd).filter((said) => !said.endsWith('new'))).toEqual([`P${MOST_PUPILS - 1} full`]);
  expect(take(right)).toEqual(['Anna later']);
});

test('the CSV has a byte-order mark, semicolons and CRLF', () => {
  expect(
    makeCsv([
      ['Név', 'Kész'],
      ['Őri "Q"; Zoé', 3],
      ['=1+1', 0],
      ['3/4', 1],
    ]),
  ).toBe('\ufeff"Név";"Kész"\r\n"Őri ""Q""; Zoé";3\r\n"\'=1+1";0\r\n"\'3/4";1\r\n');
});

test('no name can start a formula, or leave its cell', () => {
  const unit = fc.oneof(fc.constantFrom(...'=+-@\t\r\n ";,＝|a'), fc.string({ unit: 'binary', maxLength: 1 }));
  fc.assert(
    fc.property(fc.string({ unit }), (name) => {
      expect(makeCsv([[name, 1]])).toMatch(/^\ufeff"(['\p{L}]([^"\r\n]|"")*)?";1\r\n$/u);
    }),
    { seed: 1, numRuns: 500 },
  );
});
