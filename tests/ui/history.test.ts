import { createHash } from 'node:crypto';
import { expect, test } from 'vitest';
import { COURSE } from '../../src/lessons/course.ts';
import { allPuzzles } from '../../src/puzzles/collection.ts';
import { fragmentOf, stepToward } from '../../src/ui/state/history.ts';
import { lessonAddress } from '../../src/ui/state/navigation.ts';

const KINDS = { lesson: 'screen', rules: 'screen', replay: 'unaddressed' };

/** `A menu` is the menu over the save A. */
function place(text) {
  const [table, ...names] = text.split(' ');
  return { table, path: names.map((name) => ({ is: KINDS[name.replace(/[/\d].*/, '')] ?? 'dialog', name })) };
}

/** The entries up to the present one, after a user has been at these places. */
function historyAfter(places) {
  const [first, ...later] = places.split(', ').map(place);
  let entries = [{ place: first, number: 0, earlier: [] }];
  for (const goal of later) {
    for (let step = stepToward(entries.at(-1), goal); step; step = stepToward(entries.at(-1), goal)) {
      entries =
        step.type === 'back'
          ? entries.slice(0, -step.entries)
          : [...entries.slice(0, step.type === 'push' ? undefined : -1), step.entry];
    }
  }
  return entries.map(({ place: { table, path } }) => [table, ...path.map(({ name }) => name)].join(' ')).join(', ');
}

test.each([
  ['dialogs that were closed leave nothing', 'A, A menu, A, A play, A, A learn, A', 'A'],
  ['the menu gives way to what is chosen in it', 'A, A menu, A settings', 'A, A settings'],
  ['so does Play, to the new game', 'A, A menu, A play, B', 'A, B'],
  ['Learn stays behind a game that is started there', 'A, A learn, B', 'A, A learn, B'],
  ['and a replay behind a game that goes on from it', 'A, A menu, A replay, B', 'A, A replay, B'],
  [
    'the rules are one entry, whichever section is read',
    'A, A rules/foldalatti/look, A rules/ludo/board, A rules/ludo/home',
    'A, A rules/ludo/home',
  ],
  [
    'and the chooser stays behind them',
    'A, A play, A play rules/ludo/sum, A play rules/ludo/home',
    'A, A play, A play rules/ludo/home',
  ],
  [
    'each lesson is an entry',
    'A, A learn, A learn lesson/1, A learn lesson/2',
    'A, A learn, A learn lesson/1, A learn lesson/2',
  ],
  ['leaving takes them all back', 'A, A learn, A learn lesson/1, A learn lesson/2, A learn', 'A, A learn'],
  ['leaving a first page stays on the site', 'A lesson/1, A', 'A'],
  ['a game that opens with a dialog has an entry for each', 'A, B online', 'A, B, B online'],
])('%s', (_name, places, expected) => {
  expect(historyAfter(places)).toBe(expected);
});

test('the fragment is that of the topmost thing that has an address', () => {
  const places = ['A', 'A menu', 'A learn', 'A learn lesson/1 menu', 'A replay rules/ludo'];
  expect(places.map((text) => fragmentOf(place(text)))).toEqual(['', '', '#learn', '#lesson/1', '#rules/ludo']);
});

const LESSON_NAMES = `block capture knockout majority final-below final-both top-and-bottom pattern-below pattern-both
  encircle solitaire no-repeat turning ludo ludo40`;
const under = (start, names) => names.split(/\s+/).map((name) => `${start}/${name}`);

test('every address of a lesson and of a puzzle still leads where it did', () => {
  expect(Object.keys(COURSE).map(lessonAddress)).toEqual(expect.arrayContaining(under('lesson', LESSON_NAMES)));
  const numbered = allPuzzles()
    .filter(({ number }) => number <= 24)
    .map(({ id, number }) => `${number} ${id}`);
  expect(createHash('sha256').update(numbered.join()).digest('hex').slice(0, 16)).toBe('c70c027699cbf07b');
});
