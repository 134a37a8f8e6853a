import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { blockAnalyst } from '../../../src/players/foldalatti/analyst.ts';
import { blockThinking } from '../../../src/players/foldalatti/thinking.ts';
import { foldalatti } from '../../../src/rules/foldalatti/game.ts';
import { byHole } from '../../../src/rules/foldalatti/holes.ts';
import { handsOf } from '../../../src/rules/foldalatti/start.ts';
import { blockRecord, stateAfter } from '../../rules/foldalatti/games.ts';
import { outcomeOfWorth, worthOfMoves } from './exhaustive.ts';

const holes = { a1: 'rbb', b1: 'brr', c1: 'br', a2: 'rbr', b2: 'bb', c2: 'bbr', a3: 'rbr', b3: 'rrb', c3: 'brb' };

test('the forgetful levels make a legal first move from every worked start', () => {
  const lines = readFileSync(new URL('../../rules/cases/positions.jsonl', import.meta.url), 'utf8').trim();
  for (const { record } of lines.split('\n').map((line) => JSON.parse(line))) {
    const state = foldalatti.start(foldalatti.readOptions(record.options).value, record.first ?? 'solo');
    for (const level of [1, 2, 3]) {
      expect(foldalatti.legal(state)).toContain(blockThinking.choose({ ...record, moves: [] }, level, 1));
    }
  }
});

test('a computer remembers the look at the inside', () => {
  const start = { holes: { ...byHole((hole) => (hole < 'b' ? 'rbr' : 'bb')), c2: 'rrb' }, lost: { black: 4 } };
  const record = blockRecord({ mode: 'capture', start });
  expect([1, 2, 3, 4].map((seed) => blockThinking.choose(record, 3, seed))).toEqual(['c2', 'c2', 'c2', 'c2']);
});

test.each([
  [2, 2],
  [3, 1],
  [1, 3],
  [0, 2],
  [3, 0],
])('a final count with hands of %i and %i is played perfectly', (red, black) => {
  const full = handsOf({ holes, lost: { red: 0, black: 0 } }, 18);
  const start = { holes, lost: { red: full.red - red, black: full.black - black } };
  const options = { mode: 'finalBelow', pegs: 18, start };
  const worths = worthOfMoves(stateAfter(options), 7);
  const best = Math.max(...worths.values());
  const { move, outcome } = blockThinking.hint(blockRecord(options));
  expect([worths.get(move), outcome]).toEqual([best, outcomeOfWorth(best)]);
});

test('a review flags the very first move from a start', async () => {
  const options = { mode: 'finalBelow', pegs: 18, start: { holes, lost: { red: 4, black: 4 } } };
  const worths = [...worthOfMoves(stateAfter(options), 7)].sort(([, one], [, other]) => one - other);
  const { flags } = await blockAnalyst.review(blockRecord(options, worths[0][0]));
  expect(flags).toMatchObject([{ index: 0, played: { outcome: outcomeOfWorth(worths[0][1]) } }]);
});

test('Solitaire’s par and hint count from the start', () => {
  const start = { holes: { ...byHole(() => 'rbr'), a1: 'bbb', b2: 'bb' } };
  const record = blockRecord({ mode: 'solitaire', start });
  expect([blockThinking.par(record), blockThinking.hint(record).move]).toEqual([2, 'black:b2']);
});
