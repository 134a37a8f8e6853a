import * as v from 'valibot';
import { drawLot } from '../../device/chance.ts';
import { remembered } from '../../device/storage.ts';
import { bySeat, SEATS, type Seat } from '../../rules/ludo/board.ts';
import { BASIC_RULES, type HouseRules, PRESETS, readLudoOptions } from '../../rules/ludo/options.ts';
import { FORMAT, type GameRecord, occupantSchema } from '../../rules/record/record.ts';

export const RULE_SETS = ['basic', 'quick', 'uckers', 'own'] as const;
export type RuleSet = (typeof RULE_SETS)[number];

/** By the number of players. docs/ludo-table.md says how they were worked out. */
export const USUAL_MINUTES = {
  basic: { 2: 15, 3: 20, 4: 30 },
  quick: { 2: 6, 3: 10, 4: 15 },
  uckers: { 2: 25, 3: 25, 4: 25 },
} as const;

function houseRulesIn(stored: Record<string, unknown>): HouseRules {
  const read = readLudoOptions(stored);
  const { players: _, ...rules } = read.ok ? read.value : { ...BASIC_RULES, players: SEATS };
  return rules;
}

const seat = v.nullable(occupantSchema);

const choices = v.object({
  red: v.fallback(seat, {}),
  green: v.fallback(seat, null),
  yellow: v.fallback(seat, {}),
  blue: v.fallback(seat, null),
  ruleSet: v.fallback(v.picklist(RULE_SETS), 'basic'),
  /** The family's own rules. Choosing a preset leaves them as they are. */
  own: v.fallback(v.pipe(v.record(v.string(), v.unknown()), v.transform(houseRulesIn)), BASIC_RULES),
});

export type Choices = v.InferOutput<typeof choices>;

export const useChoices = remembered<Choices>('ludoChoices', choices);

export function rulesOf({ ruleSet, own }: Choices): HouseRules {
  return ruleSet === 'own' ? own : PRESETS[ruleSet];
}

export function playersOf(chosen: Choices): Seat[] {
  return SEATS.filter((colour) => chosen[colour] !== null);
}

/** Any change to a preset makes it the family's own set. */
export function changeRules(change: Partial<HouseRules>): void {
  useChoices.setState((chosen) => ({ ruleSet: 'own', own: { ...rulesOf(chosen), ...change } }));
}

/** Rules for teams fill the empty seats, since they need all four. */
export function chooseRuleSet(ruleSet: RuleSet): void {
  useChoices.setState((chosen) => ({
    ruleSet,
    ...(rulesOf({ ...chosen, ruleSet }).teams && bySeat((colour) => chosen[colour] ?? {})),
  }));
}

/** What keeps this game from starting. */
export function faultIn(chosen: Choices): 'tooFew' | 'teamsNeedFour' | null {
  const { length } = playersOf(chosen);
  if (rulesOf(chosen).teams && length < SEATS.length) {
    return 'teamsNeedFour';
  }
  return length < 2 ? 'tooFew' : null;
}

/** A new game, with a lot for who starts. Rules that are as in the basic game are left out. */
export function recordOf(chosen: Choices): GameRecord {
  const players = playersOf(chosen);
  const basic = new Map<string, unknown>(Object.entries(BASIC_RULES));
  const changed = Object.entries(rulesOf(chosen)).filter(([rule, value]) => basic.get(rule) !== value);
  return {
    format: FORMAT,
    game: 'ludo',
    options: { players, ...Object.fromEntries(changed) },
    first: drawLot(players),
    seats: Object.fromEntries(players.map((colour) => [colour, chosen[colour] ?? {}])),
    moves: [],
  };
}
