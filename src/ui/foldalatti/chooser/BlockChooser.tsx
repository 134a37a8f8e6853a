import type { TFunction } from 'i18next';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { VARIATIONS } from '../../../lessons/topics.ts';
import { isSolved } from '../../../players/foldalatti/solved.ts';
import { COLOURS } from '../../../rules/foldalatti/bores.ts';
import { MODES } from '../../../rules/foldalatti/modes.ts';
import { PEGS, readBlockOptions, TURN_LIMIT } from '../../../rules/foldalatti/options.ts';
import { Choice } from '../../controls/Choice.tsx';
import { FarAway } from '../../controls/FarAway.tsx';
import { Fold } from '../../controls/Fold.tsx';
import { SeatFields } from '../../controls/SeatFields.tsx';
import { Switch } from '../../controls/Switch.tsx';
import { DialogBody } from '../../dialogs/Dialog.tsx';
import { ShowMe } from '../../learn/ShowMe.tsx';
import { notify, reportProblem } from '../../messages/notices.ts';
import { PegMark } from '../PegMark.tsx';
import { type Choices, useChoices } from './choices.ts';
import { ModeCards } from './ModeCards.tsx';
import { optionsOf, startChosenGame } from './newGame.ts';
import { OpponentChoice } from './OpponentChoice.tsx';
import { PatternFields } from './PatternFields.tsx';
import { RangeField } from './RangeField.tsx';
import { SolitaireFields } from './SolitaireFields.tsx';
import './chooser.css';

function levelNames(t: TFunction, choices: Choices): string[] {
  const options = readBlockOptions(optionsOf(choices));
  const top = options.ok && isSolved(options.value) ? 'perfect' : 'strongest';
  return (['forgetful', 'fair', 'sharp', top] as const).map((level) => t(`block.level.${level}`));
}

function start(choices: Choices): void {
  const options = readBlockOptions(optionsOf(choices));
  if (options.ok) {
    void startChosenGame(choices);
    return;
  }
  const { error } = options;
  const option = (['pegs', 'turnLimit', 'pattern', 'goal'] as const).find(
    (name) => 'option' in error && error.option === name,
  );
  if (option) {
    notify({
      kind: 'error',
      text: (t) => t(`block.chooser.wrong.${option}`, { ...(option === 'pegs' ? PEGS : TURN_LIMIT) }),
    });
  } else {
    reportProblem(error);
  }
}

function DuelFields({
  choices,
  levels,
}: {
  readonly choices: Choices;
  readonly levels: readonly string[];
}): ReactElement {
  const { t } = useTranslation();
  const names = COLOURS.flatMap((colour) => choices[colour].name?.trim() || []);
  const variations = VARIATIONS.filter((variation) => choices[variation]);
  return (
    <>
      <Fold title={t('block.chooser.players')} note={names.join(' · ')}>
        {COLOURS.map((colour) => (
          <SeatFields
            key={colour}
            seat={colour}
            mark={<PegMark peg={colour} />}
            occupant={choices[colour]}
            levels={levels}
            onChange={(occupant) => useChoices.setState({ [colour]: occupant ?? {} })}
          />
        ))}
      </Fold>
      <Fold
        title={t('block.chooser.options')}
        note={variations.map((variation) => t(`block.variation.${variation}.name`)).join(' · ')}
      >
        {VARIATIONS.map((variation) => (
          <Switch
            key={variation}
            label={t(`block.variation.${variation}.name`)}
            note={t(`block.variation.${variation}.about`)}
            checked={choices[variation]}
            onChange={(checked) => useChoices.setState({ [variation]: checked })}
            beside={<ShowMe topic={variation} />}
          />
        ))}
        <Fold title={t('block.chooser.moreOptions')}>
          <RangeField option="pegs" />
          <RangeField option="turnLimit" />
        </Fold>
      </Fold>
    </>
  );
}

export function BlockChooser(): ReactElement {
  const { t } = useTranslation();
  const choices = useChoices();
  const { options, solo } = MODES[choices.mode];
  const levels = levelNames(t, choices);
  return (
    <>
      <DialogBody>
        <OpponentChoice levels={levels} disabled={solo} />
        <FarAway seats={solo ? [] : [choices.red, choices.black]} />
        <ModeCards />
        {options.includes('pattern') && <PatternFields />}
        {solo ? (
          <>
            <SolitaireFields />
            <Fold title={t('block.chooser.moreOptions')}>
              <RangeField option="pegs" />
            </Fold>
          </>
        ) : (
          <DuelFields choices={choices} levels={levels} />
        )}
      </DialogBody>
      <div className="dialog-foot">
        <Choice<Choices['view']>
          legend={t('block.chooser.view')}
          quiet
          options={(['memory', 'open'] as const).map((value) => ({ value, label: t(`block.chooser.${value}`) }))}
          value={choices.view}
          onChange={(view) => useChoices.setState({ view })}
        />
        <button type="button" className="button primary large" onClick={() => start(choices)}>
          {t('page.chooser.start')}
        </button>
      </div>
    </>
  );
}
