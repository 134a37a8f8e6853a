import * as v from 'valibot';
import { checkOptions, hasNoRepeats } from '../record/options.ts';
import type { Problem } from '../record/problem.ts';
import { failure, type Result } from '../result.ts';
import { HOLES } from './holes.ts';
import { MODE_NAMES, MODES, type Mode } from './modes.ts';
import { type Pattern, THREE_IN_A_ROW } from './patterns.ts';

export interface BlockOptions {
  readonly mode: Mode;
  readonly pegs: number;
  readonly turnLimit: number;
  readonly noRepeat: boolean;
  readonly turning: boolean;
  readonly pattern: Pattern;
  /** Solitaire's: `same`, `mirror`, or nine of `r`, `b` and `.` in the order of `HOLES`. */
  readonly goal: string;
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

export function readBlockOptions(options: Readonly<Record<string, unknown>>): Result<BlockOptions, Problem> {
  const checked = checkOptions(entries, options);
  if (!checked.ok) {
    return checked;
  }
  const { mode } = checked.value;
  const usable: readonly string[] = ['mode', ...MODES[mode].options];
  const unused = Object.keys(options).find((option) => !usable.includes(option));
  return unused === undefined ? checked : failure({ code: 'unusedOption', option: unused, mode });
}
