import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import type { HouseRules } from '../../rules/ludo/options.ts';
import { RULE_TABLE } from '../../rules/ludo/ruleTable.ts';
import { trackOf } from '../../rules/ludo/track.ts';
import { PICTURES } from '../../scene/ludo/pictures.ts';
import { Choice } from '../controls/Choice.tsx';
import { chooseBoard } from './choices.ts';

/** Both boards as pictures, so that people know the one in their cupboard. */
export function BoardChoice({ rules }: { readonly rules: HouseRules }): ReactElement {
  const { t } = useTranslation();
  return (
    <div className="ludo-boards">
      <Choice
        legend={t('ludo.chooser.board')}
        look="cards"
        options={RULE_TABLE.board.values.map((board) => ({
          value: board,
          label: (
            <>
              <img src={PICTURES[`board${board}`]} alt="" />
              <span>
                <strong>{t(`ludo.rule.board${board}.name`)}</strong> <small>{t(`ludo.rule.board${board}.about`)}</small>
              </span>
            </>
          ),
        }))}
        value={trackOf(rules).squares}
        onChange={chooseBoard}
      />
    </div>
  );
}
