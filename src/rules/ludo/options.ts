import * as v from 'valibot';
import { checkOptions, hasNoRepeats } from '../record/options.ts';
import { type Problem, quote } from '../record/problem.ts';
import { failure, type Result, success } from '../result.ts';
import { MOST_PAWNS, SEATS, type Seat } from './board.ts';
import { clashingOptions } from './houseRules.ts';
import { type HouseRules, RULE_TABLE } from './ruleTable.ts';

export type { HouseRules };

export interface LudoOptions extends HouseRules {
  /** In playing order, whatever the record's order. */
  readonly players: readonly Seat[];
}

export const BASIC_RULES: HouseRules = v.parse(v.object(RULE_TABLE), {});

export const PRESETS = {
  basic: BASIC_RULES,
  quick: { ...BASIC_RULES, dice: 'sum', sixAgain: true },
  uckers: { ...BASIC_RULES, teams: true, dice: 'split', ownSquare: 'blockade', sixAgain: true },
  family: { ...BASIC_RULES, board: 40, sixAgain: true, threeTries: true, clearStart: true, mustEnter: true },
  littleOnes: {
    ...BASIC_RULES,
    board: 40,
    pawns: 2,
    headStart: true,
    sixAgain: true,
    threeTries: true,
    mustEnter: true,
  },
} as const satisfies Record<string, HouseRules>;

const entries = {
  players: v.optional(v.pipe(v.array(v.picklist(SEATS)), v.minLength(2), v.check(hasNoRepeats)), () => [...SEATS]),
  ...RULE_TABLE,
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
  const [option] = clashingOptions(checked.value);
  if (option) {
    const other = RULE_TABLE[option].notWith ?? '';
    const notWith = { option: other, value: quote(options[other]) };
    return failure({ code: 'badOption', option, value: quote(options[option]), notWith });
  }
  return success({ ...checked.value, players: SEATS.filter((seat) => players.includes(seat)) });
}

export type PawnCount = NonNullable<HouseRules['pawns']>;

export function pawnCount({ pawns = MOST_PAWNS }: HouseRules): PawnCount {
  return pawns;
}

export function diceCount({ dice }: HouseRules): 1 | 2 {
  return dice === 'one' ? 1 : 2;
}
