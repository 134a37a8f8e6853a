import { expect, test } from 'vitest';
import { pick, seeded } from '../../../scripts/ludo/playOut.ts';
import { after } from '../../../src/players/foldalatti/after.ts';
import { blockAnalyst } from '../../../src/players/foldalatti/analyst.ts';
import { blockThinking } from '../../../src/players/foldalatti/thinking.ts';
import { foldalatti } from '../../../src/rules/foldalatti/game.ts';
import { blockRecord } from '../../rules/foldalatti/games.ts';
import { everyNth, sampled } from '../../sample.ts';
import { outcomeOfWorth, turnsLeftIn, WON, worthOfMoves } from './exhaustive.ts';
import { atLevel, atRandom, cutTo, dawdling, OPTION_MIXES, playGame, playSolitaire } from './games.ts';

const HORIZON = 4;

/** Knockout's table takes seconds to solve, so only the long run asks for it. */
const MIXES = OPTION_MIXES.filter(({ mode, noRepeat }) => sampled(Number(mode !== 'knockout' || !!noRepeat), 1));

function verdictFrom(state, move, worth) {
  return { move, outcome: outcomeOfWorth(worth), ...(worth !== 0 && { turns: WON - Math.abs(worth) - state.turns }) };
}

test.each(everyNth(3, MIXES))('in %j verdicts and outlooks agree with trying every line', async (options) => {
  let decided = 0;
  for (const seat of [atRandom(seeded(1)), dawdling(seeded(2))]) {
    const { record, states } = playGame(options, seat, seat);
    const from = states.length - 1 - sampled(4, 12);
    const outlooks = await blockAnalyst.outlooks(record, from);
    expect(outlooks).toHaveLength(states.length - from);
    expect(outlooks.at(-1)).toEqual({ result: states.at(-1).ending.result, turns: 0 });
    for (let index = from; index < record.moves.length; index++) {
      const state = states[index];
      const worths = worthOfMoves(state, HORIZON);
      const isWhole = turnsLeftIn(state) <= HORIZON;
      const verdicts = await blockAnalyst.verdicts(cutTo(record, index), 'quick');
      expect(verdicts.map(({ move }) => move)).toEqual(foldalatti.legal(state));
      for (const verdict of verdicts) {
        const worth = worths.get(verdict.move);
        if (worth !== 0 || isWhole) {
          expect(verdict).toEqual(verdictFrom(state, verdict.move, worth));
          decided += 1;
        } else {
          expect(verdict.turns ?? Infinity).toBeGreaterThan(HORIZON);
        }
      }
      const best = Math.max(...worths.values());
      if (best !== 0 || isWhole) {
        const { outcome, turns } = verdictFrom(state, '', best);
        const result = { win: state.mover, draw: 'draw', loss: state.mover === 'red' ? 'black' : 'red' }[outcome];
        expect(outlooks[index - from]).toEqual({ result, turns });
      }
    }
  }
  expect(decided).toBeGreaterThan(0);
});

test.each([{ mode: 'patternBoth' }, { mode: 'encircle', turning: true }, { mode: 'finalBoth', noRepeat: true }])(
  'in %j a deep look proves what the hint proves, and what a quick one does',
  async (options) => {
    const { record } = playGame(options, atLevel(2), atLevel(3), 1);
    let proven = 0;
    for (let back = 1; back <= sampled(3, 20); back++) {
      const position = cutTo(record, record.moves.length - back);
      const deep = await blockAnalyst.verdicts(position, 'deep');
      const quick = await blockAnalyst.verdicts(position, 'quick');
      expect(deep).toEqual(expect.arrayContaining(quick.filter(({ outcome }) => outcome)));
      const { move, outcome } = blockThinking.hint(position);
      if (outcome) {
        expect(deep.find((verdict) => verdict.move === move).outcome).toBe(outcome);
        proven += 1;
      }
    }
    expect(proven).toBeGreaterThan(0);
  },
);

test('what is not proven is not called a draw', async () => {
  const record = blockRecord({ mode: 'patternBelow' }, 'a1');
  const verdicts = await blockAnalyst.verdicts(record, 'quick');
  expect(verdicts).toEqual(['b1', 'c1', 'a2', 'b2', 'c2', 'a3', 'b3', 'c3'].map((move) => ({ move })));
  expect(await blockAnalyst.outlooks(record, 0)).toEqual([{}, {}]);
});

test('the opening of Capture is lost for the starter, 25 turns after its nine', async () => {
  const record = blockRecord({ mode: 'capture' }, 'b2');
  const verdicts = await blockAnalyst.verdicts(cutTo(record, 0), 'quick');
  expect(verdicts).toHaveLength(9);
  expect(verdicts).toMatchObject(verdicts.map(() => ({ outcome: 'loss', turns: 34 })));
  expect(await blockAnalyst.outlooks(record, 1)).toEqual([{ result: 'black', turns: 33 }]);
});

test('a resigned game has no moves, and its last position is judged as it stood', async () => {
  const record = { ...blockRecord({ mode: 'majority' }, 'b2'), resigned: 'red' };
  expect(await blockAnalyst.verdicts(record, 'deep')).toEqual([]);
  expect(await blockAnalyst.outlooks(record, 1)).toEqual([{ result: 'draw' }]);
});

test.each(['same', 'mirror', 'rb.r..bbr'])(
  'in Solitaire for %s, always taking the least verdict solves it in just so many moves',
  async (goal) => {
    const random = seeded(3);
    let { record, states } = playSolitaire({ mode: 'solitaire', goal, pegs: 18 }, 14, random);
    let state = states.at(-1);
    const [{ turns }] = await blockAnalyst.outlooks(record, 14);
    for (let left = turns; left > 0; left--) {
      const verdicts = await blockAnalyst.verdicts(record, 'quick');
      expect(verdicts.every((verdict) => verdict.outcome === 'win' && verdict.turns >= left)).toBe(true);
      const { move } = pick(
        verdicts.filter((verdict) => verdict.turns === left),
        random,
      );
      record = { ...record, moves: [...record.moves, move] };
      state = after(state, move);
    }
    expect(state.ending.result).toBe('solved');
  },
);

test('of a very long Solitaire only the last positions are judged', async () => {
  const pushes = Array.from({ length: 15_000 }, (_, index) => `${index % 2 ? 'red' : 'black'}:a1`);
  const { record } = playSolitaire({ mode: 'solitaire' }, 12, seeded(1));
  const outlooks = await blockAnalyst.outlooks({ ...record, moves: [...record.moves, ...pushes] }, 0);
  expect(outlooks).toHaveLength(15_013);
  expect(outlooks[0]).toEqual({});
  expect(outlooks.at(-1).turns).toBeGreaterThan(0);
  expect(outlooks.at(-1).turns).toBeLessThan(28);
});

test('a deep look that is cancelled stops at its next pause', async () => {
  const record = blockRecord({ mode: 'encircle' }, 'b2');
  expect(await blockAnalyst.verdicts(record, 'deep', AbortSignal.timeout(1))).toBeNull();
});
