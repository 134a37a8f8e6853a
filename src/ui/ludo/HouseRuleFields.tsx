import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { DICE_RULES, FINISH_RULES, type HouseRules, OWN_SQUARE_RULES } from '../../rules/ludo/options.ts';
import { Choice } from '../controls/Choice.tsx';
import { Switch } from '../controls/Switch.tsx';
import { ShowMe } from '../learn/ShowMe.tsx';
import { changeRules } from './choices.ts';
import { isHouseRule, SWITCHED_RULES } from './houseRules.ts';

type ChosenRule = 'dice' | 'ownSquare' | 'finish';

interface RuleChoiceProps {
  readonly rules: HouseRules;
  readonly option: ChosenRule;
  readonly values: readonly HouseRules[ChosenRule][];
}

function RuleChoice({ rules, option, values }: RuleChoiceProps): ReactElement {
  const { t } = useTranslation();
  return (
    <Choice
      legend={t(`ludo.chooser.${option}`)}
      look="cards"
      options={values.map((value) => ({
        value,
        label: (
          <span>
            <strong>{t(`ludo.rule.${value}.name`)}</strong> <small>{t(`ludo.rule.${value}.about`)}</small>
          </span>
        ),
        beside: isHouseRule(value) && <ShowMe topic={value} />,
      }))}
      value={rules[option]}
      onChange={(value) => changeRules({ [option]: value })}
    />
  );
}

export function HouseRuleFields({ rules }: { readonly rules: HouseRules }): ReactElement {
  const { t } = useTranslation();
  return (
    <>
      <RuleChoice rules={rules} option="dice" values={DICE_RULES} />
      <RuleChoice rules={rules} option="ownSquare" values={OWN_SQUARE_RULES} />
      <RuleChoice rules={rules} option="finish" values={FINISH_RULES} />
      {SWITCHED_RULES.map((rule) => {
        const clashes = (rule === 'teams' && rules.playOn) || (rule === 'playOn' && rules.teams);
        return (
          <Switch
            key={rule}
            label={t(`ludo.rule.${rule}.name`)}
            note={t(clashes ? 'ludo.chooser.teamsOrPlayOn' : `ludo.rule.${rule}.about`)}
            checked={rules[rule]}
            disabled={clashes}
            onChange={(checked) => changeRules({ [rule]: checked })}
            beside={<ShowMe topic={rule} />}
          />
        );
      })}
    </>
  );
}
