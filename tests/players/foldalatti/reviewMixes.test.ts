import { expect, test } from 'vitest';
import { seeded } from '../../../scripts/ludo/playOut.ts';
import { everyNth, sampled } from '../../sample.ts';
import { atLevel, dawdling, OPTION_MIXES, playGame, weakSeat } from './games.ts';
import { checkedFlagsOf } from './reviewChecks.ts';

const MIXES = OPTION_MIXES.filter(({ mode, noRepeat }) => sampled(Number(mode !== 'knockout' || !!noRepeat), 1));

/** Two weak players may never come near a hard pattern, and so make no mistake. From the fourth game on, one is strong. */
function seatsFor(seed) {
  const seat = seed === 2 ? dawdling(seeded(seed)) : weakSeat(seed);
  return [seat, seed < 3 ? seat : atLevel(4, 12_000)];
}

test.each(everyNth(12, MIXES))('in %j every flag holds', async (options) => {
  const flags = [];
  for (let seed = 0; seed < sampled(1, 3) || flags.length === 0; seed++) {
    flags.push(...(await checkedFlagsOf(playGame(options, ...seatsFor(seed), seed))));
    expect(seed).toBeLessThan(5);
  }
});
