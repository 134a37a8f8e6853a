import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import {
  type ChoiceOption,
  chosenValue,
  isHouseRule,
  isSwitch,
  nameOf,
  RULE_OPTIONS,
  ruleBarring,
  type SwitchOption,
  valuesOf,
} from '../../rules/ludo/houseRules.ts';
import type { HouseRules } from '../../rules/ludo/options.ts';
import { Choice } from '../controls/Choice.tsx';
import { Switch } from '../controls/Switch.tsx';
import { ShowMe } from '../learn/ShowMe.tsx';
import { changeRules } from './choices.ts';

interface FieldProps<Option> {
  readonly rules: HouseRules;
  readonly option: Option;
}

function RuleChoice({ rules, option }: FieldProps<ChoiceOption>): ReactElement {
  const { t } = useTranslation();
  return (
    <Choice
      legend={t(`ludo.chooser.${option}`)}
      look="cards"
      options={valuesOf(option).map((value) => {
        const rule = nameOf(value);
        return {
          value,
          label: (
            <span>
              <strong>{t(`ludo.rule.${rule}.name`)}</strong> <small>{t(`ludo.rule.${rule}.about`)}</small>
            </span>
          ),
          beside: isHouseRule(rule) && <ShowMe topic={rule} />,
        };
      })}
      value={chosenValue(rules, option)}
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
      note={
        barring ? t('ludo.chooser.notWith', { rule: t(`ludo.rule.${barring}.name`) }) : t(`ludo.rule.${option}.about`)
      }
      checked={rules[option] ?? false}
      disabled={barring !== undefined}
      onChange={(checked) => changeRules({ [option]: checked })}
      beside={<ShowMe topic={option} />}
    />
  );
}

export function HouseRuleFields({ rules }: { readonly rules: HouseRules }): ReactElement {
  return (
    <>
      {RULE_OPTIONS.map(
        (option) =>
          !isSwitch(option) && option !== 'board' && <RuleChoice key={option} rules={rules} option={option} />,
      )}
      {RULE_OPTIONS.map((option) => isSwitch(option) && <RuleSwitch key={option} rules={rules} option={option} />)}
    </>
  );
}
