// What the table of house rules says, in the forms that the page and the messages ask for.
import { type HouseRules, RULE_TABLE } from './ruleTable.ts';
import type { BoardId } from './track.ts';

export type RuleOption = keyof typeof RULE_TABLE;
type ValuesOf<Option extends RuleOption> = (typeof RULE_TABLE)[Option]['values'];

/** An option that is on or off, and one that has several values. */
export type SwitchOption = { [Option in RuleOption]: ValuesOf<Option>[0] extends false ? Option : never }[RuleOption];
export type ChoiceOption = Exclude<RuleOption, SwitchOption>;
export type ChoiceValue = ValuesOf<ChoiceOption>[number];

type NameOf<Value> = Value extends BoardId ? `board${Value}` : Value extends number ? `pawns${Value}` : Value;

/** The key of a rule's texts and of its lesson. A switch goes by its option, and a choice by its value. */
export type RuleName = SwitchOption | NameOf<ChoiceValue>;
/** A rule that the basic game does not have. */
export type HouseRule = Exclude<RuleName, NameOf<ValuesOf<ChoiceOption>[0]>>;

export function isRuleOption(name: string): name is RuleOption {
  return Object.hasOwn(RULE_TABLE, name);
}

export function isSwitch(option: RuleOption): option is SwitchOption {
  return RULE_TABLE[option].values[0] === false;
}

export const RULE_OPTIONS: readonly RuleOption[] = Object.keys(RULE_TABLE).filter(isRuleOption);

export function valuesOf(option: ChoiceOption): readonly [ChoiceValue, ...ChoiceValue[]] {
  return RULE_TABLE[option].values;
}

export function nameOf(value: ChoiceValue): NameOf<ChoiceValue> {
  if (typeof value === 'string') {
    return value;
  }
  return value === 52 || value === 40 ? `board${value}` : `pawns${value}`;
}

export function chosenValue(rules: HouseRules, option: ChoiceOption): ChoiceValue {
  return rules[option] ?? valuesOf(option)[0];
}

export function isHouseRule<Name extends RuleName>(rule: Name): rule is Name & HouseRule {
  return !RULE_OPTIONS.some((option) => !isSwitch(option) && nameOf(valuesOf(option)[0]) === rule);
}

function rulesOf(option: RuleOption): HouseRule[] {
  return isSwitch(option) ? [option] : valuesOf(option).map(nameOf).filter(isHouseRule);
}

export const HOUSE_RULES: readonly HouseRule[] = RULE_OPTIONS.flatMap(rulesOf);

export const FAMILY_RULES: readonly HouseRule[] = RULE_OPTIONS.filter((option) => RULE_TABLE[option].isFamily).flatMap(
  rulesOf,
);

/** The house rule that an option is set to, if any. */
export function ruleSetBy(rules: HouseRules, option: RuleOption): HouseRule | undefined {
  return rulesOf(option).find((rule) =>
    isSwitch(option) ? rules[option] : nameOf(chosenValue(rules, option)) === rule,
  );
}

/** How a game differs from the basic one. */
export function rulesInForce(rules: HouseRules): HouseRule[] {
  return RULE_OPTIONS.flatMap((option) => ruleSetBy(rules, option) ?? []);
}

export function areSameRules(one: HouseRules, other: HouseRules): boolean {
  return rulesInForce(one).join() === rulesInForce(other).join();
}

/** The house rule in force that keeps an option from being used. */
export function ruleBarring(rules: HouseRules, option: RuleOption): HouseRule | undefined {
  const { notWith } = RULE_TABLE[option];
  return notWith && isRuleOption(notWith) ? ruleSetBy(rules, notWith) : undefined;
}

/** The options that are set to a house rule although another one bars it. */
export function clashingOptions(rules: HouseRules): RuleOption[] {
  return RULE_OPTIONS.filter((option) => ruleSetBy(rules, option) && ruleBarring(rules, option));
}
