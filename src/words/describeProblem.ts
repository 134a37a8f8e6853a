import type { TFunction } from 'i18next';
import { MODE_NAMES } from '../rules/foldalatti/modes.ts';
import { PEGS, TURN_LIMIT } from '../rules/foldalatti/options.ts';
import type { BlockRule } from '../rules/foldalatti/state.ts';
import { GAME_IDS, type GameId } from '../rules/game.ts';
import { isRuleOption, isSwitch, valuesOf } from '../rules/ludo/houseRules.ts';
import type { Duty, LudoRule } from '../rules/ludo/state.ts';
import type { Problem } from '../rules/record/problem.ts';
import { problem as english } from './languages/en/problem.ts';

// A rule without a sentence fails the type check here.
const BLOCK_RULES = english.rule.foldalatti satisfies Record<BlockRule, string>;
const LUDO_RULES = english.rule.ludo satisfies Record<LudoRule | Duty, string>;

function isIn<Rule extends string>(rules: Readonly<Record<Rule, string>>, rule: string): rule is Rule {
  return Object.hasOwn(rules, rule);
}

/** Those of a game's options that change how a broken rule is put. */
export type Options = { readonly [Name in 'mode' | 'turning' | 'board']?: unknown };

/** A code is the same under all options, but its usual sentence may speak of a rule that these do not have. */
function ruleUnder({ mode, turning, board }: Options, rule: string): string {
  const instead: Readonly<Record<string, string | false>> = {
    noRodDue: mode !== 'encircle' && 'noRod',
    noTurnDue: !turning && 'noTurning',
    overshoot: board === 40 && 'pastHouse',
  };
  return instead[rule] || rule;
}

/** One sentence on the rule that a move breaks. */
export function describeRule(t: TFunction, game: GameId, code: string, options?: Options): string {
  const rule = options ? ruleUnder(options, code) : code;
  switch (game) {
    case 'foldalatti':
      return t(`problem.rule.foldalatti.${isIn(BLOCK_RULES, rule) ? rule : 'unknownMove'}`);
    case 'ludo':
      return t(`problem.rule.ludo.${isIn(LUDO_RULES, rule) ? rule : 'unknownMove'}`);
  }
}

/** A sentence on what a field or an option may hold. */
function describeAllowed(t: TFunction, name: string): string {
  const oneOf = (values: readonly (string | number)[]): string =>
    t('problem.allowed.oneOf', { values: values.join(', ') });
  if (isRuleOption(name) && !isSwitch(name)) {
    return oneOf(valuesOf(name));
  }
  switch (name) {
    case 'game':
      return oneOf(GAME_IDS);
    case 'view':
      return oneOf(['memory', 'open']);
    case 'mode':
      return oneOf(MODE_NAMES);
    case 'pegs':
      return t('problem.allowed.range', { least: PEGS.least, most: PEGS.most });
    case 'turnLimit':
      return t('problem.allowed.range', { least: TURN_LIMIT.least, most: TURN_LIMIT.most });
    case 'format':
    case 'options':
    case 'first':
    case 'moves':
    case 'pattern':
    case 'goal':
    case 'players':
      return t(`problem.allowed.${name}`);
    default:
      return t('problem.allowed.flag');
  }
}

/** Why a record, file or link cannot be used. It quotes the input, so show it as text only. */
export function describeProblem(t: TFunction, problem: Problem, options?: Options): string {
  switch (problem.code) {
    case 'empty':
    case 'notJson':
    case 'notRecord':
    case 'brokenLink':
    case 'tooLarge':
    case 'needlessFirst':
    case 'teamsNeedFour':
    case 'teamsWithPlayOn':
      return t(`problem.${problem.code}`);
    case 'manyRecords':
      return t('problem.manyRecords', { records: problem.count });
    case 'tooManyMoves':
      return t('problem.tooManyMoves', { moves: problem.count });
    case 'newerFormat':
      return t('problem.newerFormat', { version: problem.format });
    case 'missingField':
      return t('problem.missingField', { ...problem });
    case 'badField':
      return t('problem.badField', { ...problem, allowed: describeAllowed(t, problem.field) });
    case 'badFirst':
      return t('problem.badFirst', { ...problem });
    case 'unknownOption':
      return t('problem.unknownOption', { ...problem });
    case 'missingOption':
      return t('problem.missingOption', { ...problem, allowed: describeAllowed(t, problem.option) });
    case 'badOption':
      if (problem.notWith) {
        const { option: other, value: otherValue } = problem.notWith;
        return t('problem.clashingOption', { ...problem, other, otherValue });
      }
      return problem.fault
        ? t(`problem.start.${problem.fault}`, { value: problem.value })
        : t('problem.badOption', { ...problem, allowed: describeAllowed(t, problem.option) });
    case 'unusedOption':
      return t('problem.unusedOption', { ...problem });
    case 'moveNotText':
      return t('problem.moveNotText', { ...problem });
    case 'illegalMove':
      return t('problem.illegalMove', { ...problem, rule: describeRule(t, problem.game, problem.rule, options) });
  }
}
