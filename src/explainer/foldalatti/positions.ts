import { blockRecord } from '../../lessons/foldalatti/positions.ts';
import { NO_PEGS, type Tally } from '../../rules/foldalatti/bores.ts';
import type { Hole } from '../../rules/foldalatti/holes.ts';
import { handsOf, type Start } from '../../rules/foldalatti/start.ts';
import type { GameRecord } from '../../rules/record/record.ts';

export type Holes = Start['holes'];

export function bareBlock(holes: Partial<Record<Hole, string>>, moves = ''): GameRecord {
  return blockRecord({ holes }, moves, null);
}

/** A position in which so many pegs have been lost that the hands are down to these. */
export function withHands(holes: Holes, pegs: number, hands: Tally): Start {
  const full = handsOf({ holes, lost: NO_PEGS }, pegs);
  return { holes, lost: { red: full.red - hands.red, black: full.black - hands.black } };
}
