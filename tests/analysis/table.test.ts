import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { AnalysisTable, studyOf } from '../../src/analysis/analysisTable.ts';
import { bestVerdict, isBetterFor, PositionJudge } from '../../src/analysis/judging.ts';
import { Presenter } from '../../src/presenter/presenter.ts';
import { blockPolicy } from '../../src/referee/blockPolicy.ts';
import { ludoPolicy } from '../../src/referee/ludoPolicy.ts';
import { foldalatti } from '../../src/rules/foldalatti/game.ts';
import { ludo } from '../../src/rules/ludo/game.ts';
import { blockRecord, OPENING } from '../rules/foldalatti/games.ts';

const FLAG = { index: 10, lines: { played: ['b1', 'look'], better: ['c1', 'c1', 'a2'] } };
const GAME = blockRecord({ mode: 'majority' }, `${OPENING} b1 b1 look`, {
  view: 'memory',
  seats: { black: { level: 4 } },
});

/** Its answers tell which moves they are about, so that one in the wrong place shows. */
const analyst = {
  verdicts: async ({ moves }) => [{ move: moves.join(' '), outcome: 'draw' }],
  outlooks: async ({ moves }, from) =>
    [...moves.keys(), moves.length].slice(from).map((at) => ({ result: moves[at - 1] })),
  review: async (record) => ({ outlooks: await analyst.outlooks(record, 0), flags: [FLAG] }),
};

async function open(record, moveCount) {
  const refereed =
    record.game === 'ludo' ? { rules: ludo, policy: ludoPolicy } : { rules: foldalatti, policy: blockPolicy };
  const table = new AnalysisTable(refereed, studyOf(record, moveCount), analyst);
  const presenter = new Presenter(table.connection, table.pacing);
  table.showWith(presenter);
  presenter.resume();
  await vi.runAllTimersAsync();
  async function play(moves) {
    for (const move of moves.split(' ')) {
      presenter.play(move);
      await vi.runAllTimersAsync();
    }
  }
  return { table, presenter, play, tail: () => table.store.getState().path.slice(9).join(' ') };
}

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

test('a person moves for any seat, with nothing hidden, and no computer answers', async () => {
  const { presenter, play, tail } = await open(GAME, 9);
  expect(presenter.store.getState().hidden).toBe(false);
  await play('c3 look a1');
  expect(tail()).toBe('c3 look a1');
});

test('side lines are kept, and each is left for the line that it came from', async () => {
  const { table, play, tail } = await open(GAME, 9);
  await play('b1 c3 c3');
  table.goTo(11);
  await vi.runAllTimersAsync();
  await play('a1');
  const lines = () => table.store.getState().lines.map((line) => line.slice(9).join(' '));
  expect(lines()).toEqual(['b1 b1 look', 'b1 c3 c3', 'b1 c3 a1']);
  expect(table.whole.store.getState().outlooks[2].slice(10)).toEqual(['b1', 'c3', 'a1'].map((result) => ({ result })));
  table.leaveLine();
  expect([tail(), table.lineIndex]).toEqual(['b1 c3', 1]);
  table.leaveLine();
  expect([tail(), table.lineIndex]).toEqual(['b1', 0]);
  await vi.runAllTimersAsync();
  await play('c3 c3 a2');
  expect(lines()).toEqual(['b1 b1 look', 'b1 c3 c3 a2', 'b1 c3 a1']);
  expect(table.record).toEqual(GAME);
});

test('a run stops before a flagged move, and the next run goes past it', async () => {
  const { table, tail } = await open(GAME);
  for (const expected of ['b1', 'b1 b1 look']) {
    table.run();
    await vi.runAllTimersAsync();
    expect([tail(), table.isRunning]).toEqual([expected, false]);
  }
});

test('"Show it" plays the played line to its end, and then the better one', async () => {
  const { table, tail } = await open(GAME, 10);
  const seen = new Set();
  table.store.subscribe(() => seen.add(tail()));
  table.show(FLAG);
  await vi.runAllTimersAsync();
  expect([...seen]).toEqual(['b1', 'b1 b1', 'b1 b1 look', 'b1 c1', 'b1 c1 c1', 'b1 c1 c1 a2']);
  table.leaveLine();
  expect(table.flagHere).toBe(FLAG);
});

test('a die that has fallen falls the same way again', async () => {
  const moves = ['roll:6', 'enter', 'roll:5', '0+5', 'roll:2'];
  const { table, play } = await open({ format: 1, game: 'ludo', options: {}, first: 'red', moves }, 0);
  await play('roll enter roll 0+5 roll');
  expect(table.store.getState()).toMatchObject({ path: moves, lines: [moves] });
});

test('quick verdicts come first, deep ones replace them, and a late answer about another position is dropped', async () => {
  const judge = new PositionJudge({
    async verdicts({ moves: [move] }, effort) {
      await new Promise((resolve) => setTimeout(resolve, move === 'slow' ? 5000 : 10));
      return [effort === 'quick' ? { move } : { move, outcome: 'win', turns: 3 }];
    },
  });
  judge.consider({ moves: ['slow'] });
  judge.consider({ moves: ['a1'] });
  await vi.advanceTimersByTimeAsync(10);
  expect(judge.store.getState()).toEqual({ verdicts: [{ move: 'a1' }], isThinking: true });
  await vi.runAllTimersAsync();
  expect(judge.store.getState()).toEqual({ verdicts: [{ move: 'a1', outcome: 'win', turns: 3 }], isThinking: false });
});

test.each([
  [[['win', 7], ['win', 3], [], ['draw']], 1],
  [
    [
      ['loss', 2],
      ['loss', 8],
    ],
    1,
  ],
  [[['draw'], [], ['loss', 8]], 1],
  [[['loss', 30], ['draw']], 1],
])('the best of %j is number %i: a draw beside an unproven move proves nothing', (verdicts, best) => {
  expect(bestVerdict(verdicts.map(([outcome, turns], move) => ({ move, outcome, turns }))).move).toBe(best);
});

test.each([
  [{ result: 'draw' }, { result: 'black', turns: 9 }, true],
  [{ result: 'black', turns: 9 }, { result: 'black', turns: 3 }, true],
  [{ result: 'red', turns: 9 }, { result: 'red', turns: 3 }, false],
  [{ result: 'draw' }, { result: 'draw' }, false],
  [{}, { result: 'black', turns: 3 }, null],
  [{ chances: { red: 0.4 } }, { chances: { red: 0.3 } }, true],
])('for Red, %j is better than %j: %s', (one, other, expected) => {
  expect(isBetterFor('red', one, other)).toBe(expected);
});
