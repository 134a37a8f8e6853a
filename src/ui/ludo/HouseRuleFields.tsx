import type { TFunction } from 'i18next';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import {
  type ChoiceOption,
  chosenValue,
  type HouseRule,
  isHouseRule,
  isSwitch,
  nameOf,
  RULE_OPTIONS,
  type RuleName,
  type RuleOption,
  ruleBarring,
  type SwitchOption,
  valuesOf,
} from '../../rules/ludo/houseRules.ts';
import type { HouseRules } from '../../rules/ludo/options.ts';
import { RULE_TABLE } from '../../rules/ludo/ruleTable.ts';
import { Choice, Switch } from '../kit/fields.tsx';
import { ShowMe } from '../screens/play/ShowMe.tsx';
import { changeRules } from './choices.ts';

interface FieldProps<Option> {
  readonly rules: HouseRules;
  readonly option: Option;
}

/** What a rule does or, where it cannot be used, why not. */
function noteOn(t: TFunction, rule: RuleName, barring: HouseRule | undefined): string {
  if (!barring) {
    return t(`ludo.rule.${rule}.about`);
  }
  return barring === 'board40'
    ? t('ludo.chooser.notOnBoard40')
    : t('ludo.chooser.notWith', { rule: t(`ludo.rule.${barring}.name`) });
}

function RuleChoice({ rules, option }: FieldProps<ChoiceOption>): ReactElement {
  const { t } = useTranslation();
  const barring = ruleBarring(rules, option);
  const options = valuesOf(option).map((value) => {
    const rule = nameOf(value);
    return {
      value,
      label: (
        <span>
          <strong>{t(`ludo.rule.${rule}.name`)}</strong> <small>{noteOn(t, rule, barring)}</small>
        </span>
      ),
      disabled: barring !== undefined,
      beside: isHouseRule(rule) && <ShowMe game="ludo" passage={rule} name={t(`ludo.rule.${rule}.name`)} />,
    };
  });
  return (
    <Choice
      legend={t(`ludo.chooser.${option}`)}
      look="cards"
      options={options}
      value={barring ? undefined : chosenValue(rules, option)}
      onChange={(value) => changeRules({ [option]: value })}
    />
  );
}

function RuleSwitch({ rules, option }: FieldProps<SwitchOption>): ReactElement {
  const { t } = useTranslation();
  const barring = ruleBarring(rules, option);
  return (
    <Switch
      label={t(`ludo.rule.${option}.name`)}
      note={noteOn(t, option, barring)}
      checked={rules[option] ?? false}
      disabled={barring !== undefined}
      onChange={(checked) => changeRules({ [option]: checked })}
      beside={<ShowMe game="ludo" passage={option} name={t(`ludo.rule.${option}.name`)} />}
    />
  );
}

function Fields({
  rules,
  options,
}: {
  readonly rules: HouseRules;
  readonly options: readonly RuleOption[];
}): ReactElement {
  return (
    <>
      {options.map((option) => !isSwitch(option) && <RuleChoice key={option} rules={rules} option={option} />)}
      {options.map((option) => isSwitch(option) && <RuleSwitch key={option} rules={rules} option={option} />)}
    </>
  );
}

/** Every house rule but the board, which is chosen by its picture. */
export function HouseRuleFields({ rules }: { readonly rules: HouseRules }): ReactElement {
  const { t } = useTranslation();
  const options = RULE_OPTIONS.filter((option) => option !== 'board');
  return (
    <>
      <h3 className="ludo-group">{t('ludo.chooser.familyRules')}</h3>
      <Fields rules={rules} options={options.filter((option) => RULE_TABLE[option].isFamily)} />
      <h3 className="ludo-group">{t('ludo.chooser.classicRules')}</h3>
      <Fields rules={rules} options={options.filter((option) => !RULE_TABLE[option].isFamily)} />
    </>
  );
}
