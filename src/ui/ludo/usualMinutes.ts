import type { BoardId } from '../../rules/ludo/track.ts';
import type { Preset } from './choices.ts';

type ByPlayers = Readonly<Record<2 | 3 | 4, number>>;

/** Family is always on the 40-square board. */
const FAMILY: ByPlayers = { 2: 12, 3: 20, 4: 35 };

/**
 * A game's length, by its board, its rules and the number of players. Each is the rounded mean of seeded random games,
 * as tests/ui/ludo/choices.test.ts plays and times them.
 */
export const USUAL_MINUTES: Readonly<Record<BoardId, Readonly<Record<Preset, ByPlayers>>>> = {
  52: {
    basic: { 2: 15, 3: 20, 4: 30 },
    family: FAMILY,
    quick: { 2: 6, 3: 10, 4: 15 },
    uckers: { 2: 25, 3: 25, 4: 25 },
  },
  40: {
    basic: { 2: 10, 3: 15, 4: 25 },
    family: FAMILY,
    quick: { 2: 5, 3: 8, 4: 10 },
    uckers: { 2: 20, 3: 20, 4: 20 },
  },
};
