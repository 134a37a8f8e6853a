import { expect, test } from 'vitest';
import { seeded } from '../../../scripts/ludo/playOut.ts';
import { sampled } from '../../sample.ts';
import { playGame, playSolitaire, SOLVED_MODES, weakSeat } from './games.ts';
import { checkedFlagsOf, FAULTS } from './reviewChecks.ts';

test('over thousands of positions, each reason is true of the better move and false of the played one', async () => {
  const gamesOf = (count, game) => Array.from({ length: count }, (_, seed) => () => game(seed));
  const forTwo = (count, options) =>
    gamesOf(count, (seed) => playGame(options, weakSeat(seed), weakSeat(seed >> 1), seed));
  const games = [
    ...SOLVED_MODES.flatMap((mode) => forTwo(sampled(24, 200), { mode })),
    ...forTwo(sampled(1, 15), { mode: 'encircle' }),
    ...forTwo(sampled(0, 40), { mode: 'knockout' }),
    ...['same', 'mirror', 'rb.r..bbr'].flatMap((goal) =>
      gamesOf(sampled(3, 30), (seed) => playSolitaire({ mode: 'solitaire', goal }, 60, seeded(seed), 0.6)),
    ),
  ];
  const found = new Set();
  let positions = 0;
  for (const play of games) {
    const game = play();
    positions += game.record.moves.length;
    for (const { fault } of await checkedFlagsOf(game)) {
      found.add(fault);
    }
  }
  expect(positions).toBeGreaterThan(3000);
  // Only Knockout has a hand to spend, and its table is left to the long run.
  expect(FAULTS.filter((fault) => !found.has(fault))).toEqual(sampled(1, 0) ? ['spentPeg'] : []);
}, 900_000);
