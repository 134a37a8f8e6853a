import * as v from 'valibot';
import { checkOptions, hasNoRepeats } from '../record/options.ts';
import type { Problem } from '../record/problem.ts';
import { failure, type Result, success } from '../result.ts';
import { HOLES } from './holes.ts';
import { MODE_NAMES, MODES, type Mode, SET_UP } from './modes.ts';
import { type Pattern, THREE_IN_A_ROW } from './patterns.ts';
import { readStart, type Start } from './start.ts';

export interface BlockOptions {
  readonly mode: Mode;
  readonly pegs: number;
  readonly turnLimit: number;
  readonly noRepeat: boolean;
  readonly turning: boolean;
  readonly pattern: Pattern;
  /** Solitaire's: `same`, `mirror`, or nine of `r`, `b` and `.` in the order of `HOLES`. */
  readonly goal: string;
  /** It names buried pegs, so no view holds it. */
  readonly start?: Start;
}

export interface Range {
  readonly least: number;
  readonly usual: number;
  readonly most: number;
}

export const PEGS: Range = { least: 18, usual: 20, most: 30 };
export const TURN_LIMIT: Range = { least: 60, usual: 200, most: 1000 };
export const MOST_SHAPES = 8;

function within({ least, usual, most }: Range): v.OptionalSchema<v.GenericSchema<number>, number> {
  return v.optional(v.pipe(v.number(), v.integer(), v.minValue(least), v.maxValue(most)), usual);
}

const shape = v.pipe(v.array(v.picklist(HOLES)), v.minLength(2), v.check(hasNoRepeats));

const entries = {
  mode: v.picklist(MODE_NAMES),
  pegs: within(PEGS),
  turnLimit: within(TURN_LIMIT),
  noRepeat: v.optional(v.boolean(), false),
  turning: v.optional(v.boolean(), false),
  pattern: v.optional(v.pipe(v.array(shape), v.minLength(1), v.maxLength(MOST_SHAPES)), () =>
    THREE_IN_A_ROW.map((holes) => [...holes]),
  ),
  goal: v.optional(v.pipe(v.string(), v.regex(/^(same|mirror|(?!\.{9})[rb.]{9})$/)), 'same'),
};

export function readBlockOptions(written: Readonly<Record<string, unknown>>): Result<BlockOptions, Problem> {
  const { start, ...options } = written;
  const checked = checkOptions(entries, options);
  if (!checked.ok) {
    return checked;
  }
  const { mode, pegs } = checked.value;
  const usable: readonly string[] = ['mode', ...MODES[mode].options];
  const unused = Object.keys(options).find((option) => !usable.includes(option));
  if (unused !== undefined) {
    return failure({ code: 'unusedOption', option: unused, mode });
  }
  if (start === undefined) {
    return checked;
  }
  const position = readStart(start, mode, pegs);
  return position.ok ? success({ ...checked.value, start: position.value }) : position;
}

/** The options that everybody at the table may know. */
export function withoutStart(options: BlockOptions): BlockOptions {
  const { start, ...open } = options;
  return start ? open : options;
}

/** How many of the first pushes must go into empty holes. From a start the opening is over. */
export function openingOf({ mode, start }: BlockOptions): number {
  return start ? 0 : MODES[mode].opening;
}

/** How many of the first pushes are Solitaire's set-up. */
export function setUpOf({ mode, start }: BlockOptions): number {
  return MODES[mode].solo && !start ? SET_UP : 0;
}
