import { expect, test } from 'vitest';
import { replayAnswer } from '../../src/cli/answers.ts';
import { inEnglish } from '../../src/cli/english.ts';
import { readRecord } from '../../src/rules/record/record.ts';

const BLOCK = { format: 1, game: 'foldalatti', options: { mode: 'capture' }, first: 'red', moves: [] };
const LUDO = { ...BLOCK, game: 'ludo', options: {} };

function messageFor(json) {
  const record = readRecord(json);
  return record.ok ? replayAnswer(record.value).error : inEnglish(record.error);
}

test.each([
  [{ ...BLOCK, format: 3 }, /newer format \(3\)/],
  [{ ...BLOCK, game: 'chess' }, /“game”.*"chess".*foldalatti, ludo/],
  [{ ...BLOCK, moves: undefined }, /lacks the field “moves”/],
  [{ ...BLOCK, moves: ['a1', 7] }, /Move 2 must be text.*7/],
  [{ ...BLOCK, first: 'green' }, /"green".*red, black/],
  [{ ...BLOCK, options: {} }, /lacks the option “mode”.*capture, knockout/],
  [{ ...BLOCK, options: { mode: 'capture', pegs: 17 } }, /“pegs”.*17.*from 18 to 30/],
  [{ ...BLOCK, options: { mode: 'capture', turning: 'yes' } }, /“turning”.*true or false/],
  [{ ...BLOCK, options: { mode: 'capture', goal: 'same' } }, /“capture” cannot use the option “goal”/],
  [{ ...BLOCK, moves: ['a1', 'a1'] }, /Move 2 \(“a1”\).*empty hole/],
  [{ ...BLOCK, moves: ['rod'] }, /no move with the rod/],
  [{ ...BLOCK, options: { mode: 'encircle' }, moves: ['rod'] }, /only after a push that encircles/],
  [{ ...BLOCK, moves: ['left'] }, /without turning/],
  [{ ...BLOCK, options: { mode: 'capture', turning: true }, moves: ['left'] }, /may not be turned now/],
  [{ ...LUDO, options: { colour: 1 } }, /unknown option: “colour”/],
  [{ ...LUDO, options: { players: ['red'] } }, /“players”.*two to four/],
  [{ ...LUDO, options: { board: '40' } }, /“board”.*"40".*52, 40/],
  [{ ...LUDO, options: { board: 40, finish: 'exact' } }, /“finish” cannot be "exact" while “board” is 40/],
  [{ ...LUDO, options: { mustEnter: true }, moves: ['roll:6', 'pass'] }, /Move 2 \(“pass”\).*must enter/],
  [{ ...LUDO, moves: ['roll:5', 'enter'] }, /Move 2 \(“enter”\).*needs a six/],
])('the message names the cause: %j', (json, message) => {
  expect(messageFor(json)).toMatch(message);
});

test.each(
  Object.entries({
    dice: ['one', 'sum', 'split'],
    ownSquare: ['barred', 'stopShort', 'share', 'blockade'],
    finish: ['any', 'exact', 'bounce'],
  }),
)('a bad %s is told the values that the rules take', (option, values) => {
  expect(messageFor({ ...LUDO, options: { [option]: 'x' } })).toContain(`one of: ${values.join(', ')}.`);
});

test('quoted input is never read as a template', () => {
  const move = '{{rule}} $t(problem.empty) <b>';
  expect(messageFor({ ...LUDO, moves: [move] })).toContain(`(“${move}”) is illegal. There is no such move.`);
});
