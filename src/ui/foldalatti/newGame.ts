import type { TFunction } from 'i18next';
import { drawLot, shuffled } from '../../device/chance.ts';
import { isSolved } from '../../players/foldalatti/solved.ts';
import { COLOURS, letterOf } from '../../rules/foldalatti/bores.ts';
import { HOLES } from '../../rules/foldalatti/holes.ts';
import { makePush } from '../../rules/foldalatti/legal.ts';
import { type Mode, SET_UP } from '../../rules/foldalatti/modes.ts';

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

const FORGETFUL_LEVELS = ['forgetful', 'fair', 'sharp'] as const;

export const LEVEL_NUMBERS = [1, 2, 3, 4];

/** The top level is called perfect only where it is. */
export function levelName(t: TFunction, level: number, mode: Mode, noRepeat = false): string {
  return t(`block.level.${FORGETFUL_LEVELS[level - 1] ?? (isSolved({ mode, noRepeat }) ? 'perfect' : 'strongest')}`);
}
