import type { HouseRule } from '../../lessons/topics.ts';
import type { HouseRules } from '../../rules/ludo/options.ts';

/** The house rules that are either on or off. */
export const SWITCHED_RULES = ['sixAgain', 'safeStart', 'safeSquares', 'teams', 'playOn'] as const;

/** A house rule, or what holds without one. Each has the texts `ludo.rule.<it>.name` and `.about`. */
export type RuleName = HouseRule | 'one' | 'barred' | 'any';

export function isHouseRule(rule: RuleName): rule is HouseRule {
  return rule !== 'one' && rule !== 'barred' && rule !== 'any';
}

/** How a game differs from the basic one. */
export function rulesInForce(rules: HouseRules): HouseRule[] {
  const chosen: RuleName[] = [rules.dice, rules.ownSquare, rules.finish];
  return [...chosen.filter(isHouseRule), ...SWITCHED_RULES.filter((rule) => rules[rule])];
}
