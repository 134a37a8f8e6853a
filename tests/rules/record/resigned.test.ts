import { expect, test } from 'vitest';
import { GAMES, playThrough, readRecord, replay } from '../../../src/rules/index.ts';

function summaryOf(json) {
  const record = readRecord({ format: 1, first: 'red', moves: [], ...json }).value;
  const game = GAMES[record.game];
  const { states, state } = replay(game, record).value;
  expect(states).toHaveLength(record.moves.length + 1);
  expect(states.at(-1)).toEqual(playThrough(game, record).value.state);
  return game.summary(state);
}

const block = { game: 'foldalatti', options: { mode: 'capture' }, moves: ['b2'] };
const ludo = (options) => ({ game: 'ludo', options, moves: ['roll:6'] });

test.each([
  [block, 'red', 'black'],
  [block, 'black', 'red'],
  [ludo({ players: ['red', 'blue'] }), 'red', ['blue']],
  [ludo({ players: ['red', 'blue'], playOn: true }), 'red', ['blue', 'red']],
  [ludo({ teams: true }), 'yellow', ['green', 'blue']],
])('whoever resigns loses to the other side (%#)', (record, resigned, result) => {
  expect(summaryOf({ ...record, resigned })).toMatchObject({ result, toMove: null, legal: [] });
});

test.each([
  [block, 'green'],
  [block, true],
  [ludo({}), 'red'],
  [{ game: 'foldalatti', options: { mode: 'solitaire' }, first: undefined }, 'solo'],
])('a `resigned` that cannot apply is ignored, like any other field (%#)', (record, resigned) => {
  expect(summaryOf({ ...record, resigned })).toEqual(summaryOf(record));
});
