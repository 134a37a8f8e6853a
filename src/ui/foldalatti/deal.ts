import { drawLot, shuffled } from '../../device/chance.ts';
import { COLOURS, letterOf } from '../../rules/foldalatti/bores.ts';
import { HOLES } from '../../rules/foldalatti/holes.ts';
import { makePush } from '../../rules/foldalatti/legal.ts';
import { SET_UP } from '../../rules/foldalatti/modes.ts';

/** Enough to need some thought, and few enough for a first puzzle. */
const PEGS_IN_PICTURE = 5;

/** Solitaire's set-up: a peg in every hole, and then three anywhere. */
export function dealSetUp(): string[] {
  const extra = Array.from({ length: SET_UP - HOLES.length }, () => drawLot(HOLES));
  return [...shuffled(HOLES), ...extra].map((hole) => makePush(hole, drawLot(COLOURS)));
}

/** A goal for Solitaire, with both colours in it. */
export function dealPicture(): string {
  const pegs = Array.from({ length: PEGS_IN_PICTURE }, (_, index) => letterOf(COLOURS[index] ?? drawLot(COLOURS)));
  return shuffled(HOLES.map((_, index) => pegs[index] ?? '.')).join('');
}
