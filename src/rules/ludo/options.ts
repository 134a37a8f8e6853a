import * as v from 'valibot';
import { checkOptions, hasNoRepeats } from '../record/options.ts';
import type { Problem } from '../record/problem.ts';
import { failure, type Result, success } from '../result.ts';
import { SEATS, type Seat } from './board.ts';

export const DICE_RULES = ['one', 'sum', 'split'] as const;
export const OWN_SQUARE_RULES = ['barred', 'stopShort', 'share', 'blockade'] as const;
export const FINISH_RULES = ['any', 'exact', 'bounce'] as const;

export interface HouseRules {
  readonly sixAgain: boolean;
  readonly dice: (typeof DICE_RULES)[number];
  readonly ownSquare: (typeof OWN_SQUARE_RULES)[number];
  readonly safeStart: boolean;
  readonly safeSquares: boolean;
  readonly finish: (typeof FINISH_RULES)[number];
  readonly teams: boolean;
  readonly playOn: boolean;
}

export interface LudoOptions extends HouseRules {
  /** In playing order, whatever the record's order. */
  readonly players: readonly Seat[];
}

export const BASIC_RULES: HouseRules = {
  sixAgain: false,
  dice: 'one',
  ownSquare: 'barred',
  safeStart: false,
  safeSquares: false,
  finish: 'any',
  teams: false,
  playOn: false,
};

export const PRESETS = {
  basic: BASIC_RULES,
  quick: { ...BASIC_RULES, dice: 'sum', sixAgain: true },
  uckers: { ...BASIC_RULES, teams: true, dice: 'split', ownSquare: 'blockade', sixAgain: true },
} as const satisfies Record<string, HouseRules>;

const entries = {
  players: v.optional(v.pipe(v.array(v.picklist(SEATS)), v.minLength(2), v.check(hasNoRepeats)), () => [...SEATS]),
  sixAgain: v.optional(v.boolean(), BASIC_RULES.sixAgain),
  dice: v.optional(v.picklist(DICE_RULES), BASIC_RULES.dice),
  ownSquare: v.optional(v.picklist(OWN_SQUARE_RULES), BASIC_RULES.ownSquare),
  safeStart: v.optional(v.boolean(), BASIC_RULES.safeStart),
  safeSquares: v.optional(v.boolean(), BASIC_RULES.safeSquares),
  finish: v.optional(v.picklist(FINISH_RULES), BASIC_RULES.finish),
  teams: v.optional(v.boolean(), BASIC_RULES.teams),
  playOn: v.optional(v.boolean(), BASIC_RULES.playOn),
};

export function readLudoOptions(options: Readonly<Record<string, unknown>>): Result<LudoOptions, Problem> {
  const checked = checkOptions(entries, options);
  if (!checked.ok) {
    return checked;
  }
  const { players, teams, playOn } = checked.value;
  if (teams && players.length < SEATS.length) {
    return failure({ code: 'teamsNeedFour' });
  }
  if (teams && playOn) {
    return failure({ code: 'teamsWithPlayOn' });
  }
  return success({ ...checked.value, players: SEATS.filter((seat) => players.includes(seat)) });
}

export function diceCount({ dice }: HouseRules): 1 | 2 {
  return dice === 'one' ? 1 : 2;
}
