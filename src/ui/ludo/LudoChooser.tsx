import { ArrowDown } from 'lucide-react';
import { type ReactElement, useRef } from 'react';
import { useTranslation } from 'react-i18next';
import { SEATS } from '../../rules/ludo/board.ts';
import { rulesInForce } from '../../rules/ludo/houseRules.ts';
import { trackOf } from '../../rules/ludo/track.ts';
import { Choice } from '../controls/Choice.tsx';
import { FarAway } from '../controls/FarAway.tsx';
import { Fold, goToFold } from '../controls/Fold.tsx';
import { SeatFields } from '../controls/SeatFields.tsx';
import { DialogBody } from '../dialogs/Dialog.tsx';
import { startWithSeats } from '../games/chosenSeats.ts';
import { BoardChoice } from './BoardChoice.tsx';
import {
  chooseRuleSet,
  confirmChoices,
  faultIn,
  type Preset,
  playersOf,
  presetRules,
  RULE_SETS,
  recordOf,
  rulesOf,
  useChoices,
} from './choices.ts';
import { HouseRuleFields } from './HouseRuleFields.tsx';
import { SeatMark } from './SeatMark.tsx';
import { USUAL_MINUTES } from './usualMinutes.ts';
import './chooser.css';

const LEVELS = ['level1', 'level2', 'level3'] as const;

export default function LudoChooser(): ReactElement {
  const { t } = useTranslation();
  const houseRules = useRef<HTMLDetailsElement>(null);
  const chosen = useChoices();
  const rules = rulesOf(chosen);
  const fault = faultIn(chosen);
  const inForce = rulesInForce(rules).map((rule) => t(`ludo.rule.${rule}.name`));
  const { length } = playersOf(chosen);
  const players = length === 3 || length === 4 ? length : 2;
  const minutesOf = (preset: Preset): number =>
    USUAL_MINUTES[trackOf(presetRules(preset, chosen.board)).squares][preset][players];
  const start = (): void => {
    confirmChoices();
    void startWithSeats(recordOf(chosen));
  };
  return (
    <>
      <DialogBody>
        <fieldset className="choice">
          <legend>{t('ludo.chooser.players')}</legend>
          <div className="ludo-seats">
            {SEATS.map((seat) => (
              <SeatFields
                key={seat}
                seat={seat}
                mark={<SeatMark colour={seat} />}
                occupant={chosen[seat]}
                mayBeEmpty
                levels={LEVELS.map((level) => t(`ludo.chooser.${level}`))}
                onChange={(occupant) => useChoices.setState({ [seat]: occupant })}
              />
            ))}
          </div>
        </fieldset>
        <FarAway seats={SEATS.map((seat) => chosen[seat])} />
        <BoardChoice rules={rules} />
        <Choice
          legend={t('ludo.chooser.rules')}
          look="cards"
          options={RULE_SETS.map((value) => ({
            value,
            label: (
              <span>
                <strong>{t(`ludo.chooser.preset.${value}.name`)}</strong>{' '}
                {value !== 'own' && <i>{t('ludo.chooser.length', { minutes: minutesOf(value) })}</i>}{' '}
                <small>{t(`ludo.chooser.preset.${value}.about`)}</small>
              </span>
            ),
          }))}
          value={chosen.ruleSet}
          onChange={chooseRuleSet}
        />
        <Fold
          ref={houseRules}
          title={t('ludo.chooser.houseRules')}
          note={inForce.join(' · ') || t('ludo.chooser.noHouseRules')}
        >
          <HouseRuleFields rules={rules} />
        </Fold>
      </DialogBody>
      <div className="dialog-foot ludo-foot">
        <p className="warning" role="alert">
          {fault && t(`ludo.chooser.${fault}`)}
        </p>
        <button type="button" className="button" onClick={() => goToFold(houseRules.current)}>
          <ArrowDown aria-hidden />
          {t('ludo.chooser.houseRules')}
        </button>
        <button
          type="button"
          className="button primary large"
          aria-disabled={fault ? true : undefined}
          onClick={() => fault || start()}
        >
          {t('page.chooser.start')}
        </button>
      </div>
    </>
  );
}
