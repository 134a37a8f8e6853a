import { ArrowDown } from 'lucide-react';
import { type ReactElement, useRef } from 'react';
import { useTranslation } from 'react-i18next';
import { SEATS } from '../../rules/ludo/board.ts';
import { rulesInForce } from '../../rules/ludo/houseRules.ts';
import type { HouseRules } from '../../rules/ludo/options.ts';
import { RULE_TABLE } from '../../rules/ludo/ruleTable.ts';
import { type BoardId, trackOf } from '../../rules/ludo/track.ts';
import { PICTURES } from '../../scene/ludo/pictures.ts';
import { DialogBody } from '../kit/Dialog.tsx';
import { Choice, Fold, goToFold } from '../kit/fields.tsx';
import { startWithSeats } from '../screens/online/entry.ts';
import { type SeatRow, Seats } from '../screens/play/Seats.tsx';
import { StartButton } from '../screens/play/StartButton.tsx';
import { ReadAloudSwitch } from '../screens/readAloud/switches.tsx';
import {
  chooseBoard,
  chooseRuleSet,
  confirmChoices,
  emptySeat,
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
import { RuleSetPicture } from './RuleSetPicture.tsx';
import { SeatMark } from './SeatMark.tsx';
import './chooser.css';

type ByPlayers = Readonly<Record<2 | 3 | 4, number>>;

/** These are always on the 40-square board. */
const LITTLE_ONES: ByPlayers = { 2: 4, 3: 6, 4: 9 };
const FAMILY: ByPlayers = { 2: 12, 3: 20, 4: 35 };

/**
 * A game's length, by its board, its rules and the number of players. Each is the rounded mean of seeded random games,
 * as tests/ui/ludo/choices.test.ts plays and times them.
 */
export const USUAL_MINUTES: Readonly<Record<BoardId, Readonly<Record<Preset, ByPlayers>>>> = {
  52: {
    basic: { 2: 15, 3: 20, 4: 30 },
    littleOnes: LITTLE_ONES,
    family: FAMILY,
    quick: { 2: 6, 3: 10, 4: 15 },
    uckers: { 2: 25, 3: 25, 4: 25 },
  },
  40: {
    basic: { 2: 10, 3: 15, 4: 25 },
    littleOnes: LITTLE_ONES,
    family: FAMILY,
    quick: { 2: 5, 3: 8, 4: 10 },
    uckers: { 2: 20, 3: 20, 4: 20 },
  },
};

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

const LEVELS = ['level1', 'level2', 'level3'] as const;

export function Chooser(): ReactElement {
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
  const rows = SEATS.map(
    (seat): SeatRow => ({
      seat,
      mark: <SeatMark colour={seat} />,
      occupant: chosen[seat] ?? chosen.emptied[seat] ?? {},
      isEmpty: chosen[seat] === null,
      onChange: (occupant) => useChoices.setState({ [seat]: occupant }),
      onEmpty: () => emptySeat(seat),
    }),
  );
  const start = (): Promise<boolean> => {
    confirmChoices();
    return startWithSeats(recordOf(chosen));
  };
  return (
    <>
      <DialogBody>
        <Seats rows={rows} levels={LEVELS.map((level) => t(`ludo.chooser.${level}`))} />
        <Choice
          legend={t('ludo.chooser.rules')}
          quiet
          look="cards"
          options={RULE_SETS.map((value) => ({
            value,
            label: (
              <>
                <RuleSetPicture ruleSet={value} />
                <span>
                  <strong>{t(`ludo.chooser.preset.${value}.name`)}</strong>{' '}
                  {value !== 'own' && <i>{t('ludo.chooser.length', { minutes: minutesOf(value) })}</i>}{' '}
                  <small>{t(`ludo.chooser.preset.${value}.about`)}</small>
                </span>
              </>
            ),
            beside: value === 'littleOnes' && <ReadAloudSwitch brief />,
          }))}
          value={chosen.ruleSet}
          onChange={chooseRuleSet}
        />
        <BoardChoice rules={rules} />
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
        <StartButton barred={fault !== null} onStart={start} />
      </div>
    </>
  );
}
