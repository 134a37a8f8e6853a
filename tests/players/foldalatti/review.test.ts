import { expect, test } from 'vitest';
import { seeded } from '../../../scripts/ludo/playOut.ts';
import { blockAnalyst } from '../../../src/players/foldalatti/analyst.ts';
import { blockRecord, OPENING } from '../../rules/foldalatti/games.ts';
import { outcomeOfWorth, turnsLeftIn, worthOfMoves } from './exhaustive.ts';
import { atLevel, atRandom, dawdling, playGame, playSolitaire } from './games.ts';

const isThrown = ({ cost }) => cost === 'threwWin' || cost === 'threwDraw';
const isExact = ({ outlooks }) => outlooks.every(({ result }) => result);
const reviewOf = (options, moves, view = 'memory') => blockAnalyst.review({ ...blockRecord(options, moves), view });

test.each([{ mode: 'finalBelow' }, { mode: 'majority', turnLimit: 60, turning: true }])(
  'in %j the review marks just the moves that threw away a win or a draw, and shows one that keeps it',
  async (options) => {
    const seat = dawdling(seeded(1));
    let marked = 0;
    for (let game = 0; game < 6; game++) {
      const { record, states } = playGame(options, seat, seat);
      const review = await blockAnalyst.review(record);
      expect(isExact(review)).toBe(true);
      for (const [index, move] of record.moves.entries()) {
        if (turnsLeftIn(states[index]) <= 4) {
          const worths = worthOfMoves(states[index], 4);
          const [before, after] = [Math.max(...worths.values()), worths.get(move)].map(outcomeOfWorth);
          const mistake = review.flags.filter(isThrown).find((one) => one.index === index);
          const found = mistake && [
            mistake.better.outcome,
            mistake.played.outcome,
            outcomeOfWorth(worths.get(mistake.better.move)),
          ];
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
  const { flags } = await blockAnalyst.review(record);
  expect(result).toBe('black');
  expect(flags.filter(isThrown)).toMatchObject([{ better: { outcome: 'draw' }, played: { outcome: 'loss' } }]);
  expect(flags.filter(({ index }) => states[index].mover !== 'red')).toEqual([]);
});

test('in a mode that is not solved, the review marks a look that handed over the win, and says it is not exact', async () => {
  // Red's opening pegs reach the underside of a1 and c1, two apart, which is the pattern.
  const record = blockRecord({ mode: 'patternBelow', pattern: [['a1', 'c1']] }, `${OPENING} a1 a1 c1 c1 look`);
  const review = await blockAnalyst.review(record);
  expect(isExact(review)).toBe(false);
  expect(review.flags.at(-1)).toMatchObject({ index: 13, fault: 'losingLook', played: { outcome: 'loss' } });
  expect(review.flags.at(-1).better.move).not.toBe('look');
});

test('a review that is cancelled stops at its next pause', async () => {
  const { record } = playGame({ mode: 'encircle' }, atRandom(seeded(1)), atRandom(seeded(2)));
  expect(await blockAnalyst.review(record, AbortSignal.timeout(1))).toBeNull();
});

test('a peg that is given away and taken at once is flagged, with the move that buried it', async () => {
  // Red's opening peg lies in the middle of a1 after move 10, and red's own push brings it to the underside.
  const { flags, gifts } = await reviewOf({ mode: 'capture' }, `${OPENING} a1 a1 a1`);
  expect(gifts).toEqual([{ index: 10, seat: 'red' }]);
  expect(flags.find(({ index }) => index === 10)).toMatchObject({
    seat: 'red',
    fault: 'gavePeg',
    buried: { hole: 'a1', depth: 1, colour: 'red', wentIn: 0 },
  });
});

test('a game that hid nothing blames no buried peg', async () => {
  const { flags } = await reviewOf({ mode: 'capture' }, `${OPENING} a1 a1 a1`, 'open');
  expect(flags.length).toBeGreaterThan(0);
  expect(flags.filter(({ isHidden, buried }) => isHidden || buried)).toEqual([]);
});

test('a winning look that is passed by is flagged, and its line ends with the look', async () => {
  const { flags } = await reviewOf({ mode: 'majority' }, `${OPENING} a1 b1 a1 c3`);
  expect(flags.at(-1)).toMatchObject({
    index: 12,
    fault: 'missedLook',
    lines: { played: ['c3'], better: ['look'] },
    buried: { hole: 'a1', depth: 2, wentIn: 0 },
  });
});

test('in a game that stays lost, the flags hold the moves that most hastened the loss', async () => {
  let hastened = 0;
  for (let seed = 0; seed < 6; seed++) {
    const { record, states } = playGame({ mode: 'capture' }, atRandom(seeded(seed)), atLevel(4), seed);
    const { flags, outlooks } = await blockAnalyst.review(record);
    const lostBy = (index) => outlooks[index].turns - 1 - outlooks[index + 1].turns;
    const worst = (indices) =>
      indices
        .map(lostBy)
        .sort((one, other) => other - one)
        .slice(0, 3);
    const slips = [...record.moves.keys()].filter((index) => lostBy(index) > 0);
    expect(flags.filter(({ cost, index }) => cost !== 'hastenedLoss' || states[index].mover !== 'red')).toEqual([]);
    expect(worst(flags.map(({ index }) => index))).toEqual(worst(slips));
    hastened += flags.length;
  }
  expect(hastened).toBeGreaterThan(0);
});

test('a Solitaire that takes a shortest way has no flag, and a needless look gets one', async () => {
  const { record } = playSolitaire({ mode: 'solitaire' }, 60, seeded(1), 1);
  expect((await blockAnalyst.review(record)).flags).toEqual([]);
  const { flags } = await blockAnalyst.review({ ...record, moves: record.moves.toSpliced(12, 0, 'look') });
  expect(flags).toMatchObject([{ index: 12, seat: 'solo', cost: 'wastedMoves', fault: 'earlyLook' }]);
  expect(flags[0].played.turns).toBe(flags[0].better.turns + 1);
});
