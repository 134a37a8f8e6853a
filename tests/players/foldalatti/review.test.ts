import { expect, test } from 'vitest';
import { seeded } from '../../../scripts/ludo/playOut.ts';
import { blockThinking } from '../../../src/players/foldalatti/thinking.ts';
import { blockRecord, OPENING } from '../../rules/foldalatti/games.ts';
import { outcomeOfWorth, turnsLeftIn, worthOfMoves } from './exhaustive.ts';
import { atLevel, atRandom, dawdling, playGame } from './games.ts';

test.each([{ mode: 'finalBelow' }, { mode: 'majority', turnLimit: 60, turning: true }])(
  'in %j the review marks just the moves that threw away a win or a draw, and shows one that keeps it',
  async (options) => {
    const seat = dawdling(seeded(1));
    let marked = 0;
    for (let game = 0; game < 6; game++) {
      const { record, states } = playGame(options, seat, seat);
      const { mistakes, exact } = await blockThinking.review(record);
      expect(exact).toBe(true);
      for (const [index, move] of record.moves.entries()) {
        if (turnsLeftIn(states[index]) <= 4) {
          const worths = worthOfMoves(states[index], 4);
          const [before, after] = [Math.max(...worths.values()), worths.get(move)].map(outcomeOfWorth);
          const mistake = mistakes.find((one) => one.index === index);
          const found = mistake && [mistake.before, mistake.after, outcomeOfWorth(worths.get(mistake.better.move))];
          expect(found).toEqual(before === after ? undefined : [before, after, before]);
          marked += Number(before !== after);
        }
      }
    }
    expect(marked).toBeGreaterThan(0);
  },
);

test('Perfect makes no mistake, and whoever loses a drawn game to it made one', async () => {
  const { record, states, result } = playGame({ mode: 'topAndBottom' }, atRandom(seeded(2)), atLevel(4));
  const { mistakes } = await blockThinking.review(record);
  expect(result).toBe('black');
  expect(mistakes).toMatchObject([{ before: 'draw', after: 'loss' }]);
  expect(states[mistakes[0].index].mover).toBe('red');
});

test('in a mode that is not solved, the review marks a look that handed over the win, and says it is not exact', async () => {
  // Red's opening pegs reach the underside of a1 and c1, two apart, which is the pattern.
  const record = blockRecord({ mode: 'patternBelow', pattern: [['a1', 'c1']] }, `${OPENING} a1 a1 c1 c1 look`);
  const { mistakes, exact } = await blockThinking.review(record);
  expect(exact).toBe(false);
  expect(mistakes.at(-1)).toMatchObject({ index: 13, after: 'loss' });
  expect(mistakes.at(-1).better.move).not.toBe('look');
});

test('a review that is cancelled stops at its next pause', async () => {
  const { record } = playGame({ mode: 'encircle' }, atRandom(seeded(1)), atRandom(seeded(2)));
  expect(await blockThinking.review(record, AbortSignal.timeout(1))).toBeNull();
});
