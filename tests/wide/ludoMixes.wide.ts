import { expect, test } from 'vitest';
import { everyMix } from '../rules/ludo/positions.ts';
import { endsSoundly } from '../rules/ludo/randomGames.ts';

test('a whole random game of Ludo ends under every mix of options, with no pawn lost or doubled', () => {
  expect(everyMix().filter((options, seed) => !endsSoundly(options, seed))).toEqual([]);
}, 900_000);
