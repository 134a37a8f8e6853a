import { expect, test } from 'vitest';
import { seeded } from '../../../scripts/ludo/playOut.ts';
import { blockAnalyst } from '../../../src/players/foldalatti/analyst.ts';
import { everyNth, sampled } from '../../sample.ts';
import { outcomeOfWorth, turnsLeftIn, worthOfMoves } from './exhaustive.ts';
import { atLevel, atRandom, dawdling, OPTION_MIXES, playGame, playSolitaire, SOLVED_MODES } from './games.ts';
import { checkBuried, checkFault, checkLines, FAULTS, outlivesPeg, pegsGivenAway } from './reviewChecks.ts';

const HORIZON = 3;

/** These turn on one peg alone. A look may rest on several, of which no single one tips it. */
const OF_ONE_PEG = ['gavePeg', 'missedCapture', 'spentPeg', 'openedLook', 'raisedOpponent', 'missedUnderside'];

/** Trying every line agrees with both verdicts as far as it sees. */
function checkVerdicts({ played, better }, state) {
  const worths = worthOfMoves(state, HORIZON);
  expect(worths.get(better.move)).toBeGreaterThanOrEqual(worths.get(played.move));
  for (const { move, outcome, turns } of [played, better]) {
    if (worths.get(move) !== 0 || turnsLeftIn(state) <= HORIZON) {
      expect(outcome).toBe(outcomeOfWorth(worths.get(move)));
    } else {
      expect(turns ?? Infinity).toBeGreaterThan(HORIZON);
    }
  }
}

async function checkedFlagsOf(game) {
  const { record, states } = game;
  const { flags, gifts } = await blockAnalyst.review({ ...record, view: 'memory' });
  for (const flag of flags) {
    const state = states[flag.index];
    expect(flag.played.move).toBe(record.moves[flag.index]);
    expect(flag.better.move).not.toBe(flag.played.move);
    checkFault(flag, state);
    checkLines(flag, state);
    if (flag.seat !== 'solo' && state.turns >= 9) {
      checkVerdicts(flag, state);
    }
    if (flag.buried) {
      checkBuried(flag, game);
      expect(OF_ONE_PEG.includes(flag.fault) && outlivesPeg(flag, state)).toBe(false);
    }
  }
  if (['capture', 'knockout'].includes(record.options.mode)) {
    expect(gifts.map(({ index }) => index)).toEqual(expect.arrayContaining(pegsGivenAway(game)));
  }
  return flags;
}

const seatFor = (seed) => [atRandom(seeded(seed)), atLevel(1), atLevel(2)][seed % 3];

test('over thousands of positions, each reason is true of the better move and false of the played one', async () => {
  const gamesOf = (count, game) => Array.from({ length: count }, (_, seed) => () => game(seed));
  const forTwo = (count, options) =>
    gamesOf(count, (seed) => playGame(options, seatFor(seed), seatFor(seed >> 1), seed));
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
});

const MIXES = OPTION_MIXES.filter(({ mode, noRepeat }) => sampled(Number(mode !== 'knockout' || !!noRepeat), 1));

test.each(everyNth(12, MIXES))('in %j every flag holds', async (options) => {
  const flags = [];
  for (let seed = 0; seed < sampled(1, 3) || flags.length === 0; seed++) {
    const seat = seed === 2 ? dawdling(seeded(seed)) : seatFor(seed);
    flags.push(...(await checkedFlagsOf(playGame(options, seat, seat, seed))));
    expect(seed).toBeLessThan(5);
  }
});
