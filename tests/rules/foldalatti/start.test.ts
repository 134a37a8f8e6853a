import { expect, test } from 'vitest';
import { replayAnswer } from '../../../src/cli/answers.ts';
import { foldalatti } from '../../../src/rules/foldalatti/game.ts';
import { byHole } from '../../../src/rules/foldalatti/holes.ts';
import { blockRecord, stateAfter } from './games.ts';

const all = (bore) => byHole(() => bore);
const holes = all('rb');

test.each([
  ['capture', 7, /must be objects.*7/],
  ['capture', { holes: [] }, /must be objects.*\[\]/],
  ['capture', { holes, hand: {} }, /unknown field: “hand”/],
  ['capture', { holes, lost: { green: 1 } }, /unknown field: “green”/],
  ['capture', { holes: { ...holes, d4: 'r' } }, /unknown hole: “d4”/],
  ['capture', { holes: { ...holes, A1: 'r' } }, /twice: “A1”/],
  ['capture', { holes: { ...holes, b2: 'rbrb' } }, /at most three.*b2/],
  ['capture', { holes: { ...holes, b2: 'rx' } }, /letters.*b2: "rx"/],
  ['capture', { holes: { ...holes, b2: null } }, /letters.*b2: null/],
  ['capture', { holes: { ...holes, b2: '' } }, /Only in Encircle.*b2/],
  ['solitaire', {}, /Only in Encircle.*a1/],
  ['capture', { holes: all('rrr') }, /more pegs than.*red/],
  ['finalBoth', { holes, lost: { black: 12 } }, /more pegs than.*black/],
  ['capture', { holes, lost: { red: -1 } }, /below 0.*red: -1/],
  ['capture', { holes, lost: { red: 1.5 } }, /whole number.*1\.5/],
  ['majority', { holes, lost: { black: 1 } }, /No peg can be lost.*black/],
  ['capture', { holes, lost: { red: 5 } }, /decided: red.*captives/],
  ['encircle', { lost: { black: 7 } }, /decided: black.*captives/],
  ['knockout', { holes, lost: { black: 11 } }, /decided: black has no peg/],
  ['finalBelow', { holes, lost: { red: 11, black: 11 } }, /decided: both hands/],
])('a bad start is told its own cause: %s %j', (mode, start, message) => {
  expect(replayAnswer(blockRecord({ mode, start })).error).toMatch(message);
});

test('letter case does not matter, and what is left out is empty or 0', () => {
  const state = stateAfter({ mode: 'encircle', start: { Holes: { B2: 'Rb' }, LOST: { Black: 6 } } });
  expect(foldalatti.summary(state)).toMatchObject({
    holes: { ...all(''), b2: 'rb' },
    hand: { red: 19, black: 13 },
    lost: { red: 0, black: 6 },
  });
});

test('a group that is already shut in owes no rod, and falls to its opponent’s next push', () => {
  const options = { mode: 'encircle', start: { holes: { a1: 'b', b1: 'r', a2: 'r' } } };
  expect(foldalatti.legal(stateAfter(options))).toHaveLength(9);
  expect(stateAfter(options, 'c3 rod').lost).toEqual({ red: 0, black: 1 });
});

test('Solitaire may look at once, and the block turns after the first push', () => {
  expect(stateAfter({ mode: 'solitaire', start: { holes: { ...all('rbr'), a1: 'bbb' } } }, 'look').ending.result).toBe(
    'solved',
  );
  expect(stateAfter({ mode: 'capture', turning: true, start: { holes } }, 'a1').phase).toBe('turning');
});

test('two starts that differ only in buried pegs look the same until the wood is opened', () => {
  const [one, other] = [
    { a1: 'rrb', b1: 'bbr' },
    { a1: 'rbr', b1: 'brb' },
  ].map((secret) => stateAfter({ mode: 'capture', start: { holes: { ...holes, ...secret } } }, 'c3'));
  expect(foldalatti.view(one, 'memory')).toEqual(foldalatti.view(other, 'memory'));
  expect(foldalatti.view(one, 'open')).not.toEqual(foldalatti.view(other, 'open'));
});
