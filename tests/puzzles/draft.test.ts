import { expect, test } from 'vitest';
import { draftOfView, playableRecordOf, recordOfDraft, tapped } from '../../src/puzzles/draft.ts';
import { stateOf, writtenHoles } from '../../src/puzzles/puzzle.ts';
import { foldalatti } from '../../src/rules/foldalatti/game.ts';
import { MODE_NAMES } from '../../src/rules/foldalatti/modes.ts';
import { replay } from '../../src/rules/record/replay.ts';
import { blockRecord, OPENING } from '../rules/foldalatti/games.ts';

test.each([
  ['', 0, 'r'],
  ['r', 0, 'b'],
  ['b', 0, ''],
  ['b', 2, 'brr'],
  ['bbr', 0, 'rbr'],
  ['rbb', 2, 'rb'],
])('a tap in the bore "%s" at depth %i makes it "%s"', (bore, depth, expected) => {
  expect(tapped(bore, depth)).toBe(expected);
});

test.each(MODE_NAMES)('a draft’s record leaves out whatever %s cannot use', (mode) => {
  const options = { pegs: 22, goal: 'mirror', pattern: [['a1', 'b2']] };
  const draft = { mode, holes: writtenHoles('r b r b r b r b r'), lost: { red: 1, black: 2 }, first: 'black', options };
  expect(stateOf(recordOfDraft(draft)).options).toMatchObject({ mode, pegs: 22 });
});

const viewAfter = (record) => foldalatti.view(replay(foldalatti, record).value.state, 'open');

test.each([
  [{ mode: 'capture', noRepeat: true, pegs: 23, turnLimit: 77 }, `${OPENING} b1 c1 a1 b1 c1 a1 b1 c1`],
  [{ mode: 'patternBelow', turning: true, pattern: [['a1', 'b2']] }, `${OPENING} b1 left`],
  [{ mode: 'majority' }, ''],
  [{ mode: 'majority', turning: true }, 'c3 a1 b2'],
  [{ mode: 'knockout' }, 'c3 a1'],
  [{ mode: 'encircle' }, ''],
  [{ mode: 'encircle' }, 'b2 a1'],
  [{ mode: 'solitaire', goal: 'mirror' }, 'red:a1 red:c2'],
])('a draft of %j after "%s" leads back to that position, with every option', (options, moves) => {
  const draft = draftOfView(viewAfter(blockRecord(options, moves)));
  const again = viewAfter(playableRecordOf(draft));
  expect(draftOfView(again)).toEqual(draft);
  expect(again.standing.options).toMatchObject(options);
});

test.each([
  ['two pegs in a hole beside an empty one', { a1: 'rb' }, 'red'],
  ['one side moving twice', { a1: 'r', b1: 'r' }, 'red'],
  ['the wrong side to move', { a1: 'r' }, 'red'],
])('%s is no opening', (_, pegs, first) => {
  const empty = draftOfView(viewAfter(blockRecord({ mode: 'capture' })));
  expect(playableRecordOf({ ...empty, holes: { ...empty.holes, ...pegs }, first })).toBeNull();
});
