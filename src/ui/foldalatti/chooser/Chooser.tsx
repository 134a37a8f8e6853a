import type { TFunction } from 'i18next';
import { ChevronDown, Eye, EyeOff } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { VARIATIONS } from '../../../lessons/topics.ts';
import { isSolved } from '../../../players/foldalatti/solved.ts';
import { COLOURS } from '../../../rules/foldalatti/bores.ts';
import { MODE_NAMES, MODES, type Mode } from '../../../rules/foldalatti/modes.ts';
import { readBlockOptions } from '../../../rules/foldalatti/options.ts';
import { DialogBody } from '../../kit/Dialog.tsx';
import { Choice, Fold, Switch } from '../../kit/fields.tsx';
import { notify } from '../../kit/notices.tsx';
import type { ChosenSeat } from '../../screens/online/entry.ts';
import { Seats } from '../../screens/play/Seats.tsx';
import { ShowMe } from '../../screens/play/ShowMe.tsx';
import { StartButton } from '../../screens/play/StartButton.tsx';
import { PegMark } from '../diagrams.tsx';
import { type Choices, describeWrongOption, optionsOf, startChosenGame, useChoices } from './choices.ts';
import { NumberField, PatternFields, SolitaireFields } from './goalFields.tsx';
import { ModePicture } from './ModePicture.tsx';
import './chooser.css';

export function RangeField({ option }: { readonly option: 'pegs' | 'turnLimit' }): ReactElement {
  const value = useChoices((choices) => choices[option]);
  return <NumberField option={option} value={value} onChange={(text) => useChoices.setState({ [option]: text })} />;
}

const FIRST_MODES: readonly Mode[] = ['capture', 'patternBelow', 'encircle', 'solitaire'];
const FURTHER = MODE_NAMES.filter((mode) => !FIRST_MODES.includes(mode));

/** In Hungarian some plain names are the leaflet's own. */
function isSame(name: string, other: string): boolean {
  return name === other;
}

export function ModeCards(): ReactElement {
  const { t } = useTranslation();
  const chosen = useChoices((choices) => choices.mode);
  const [showsAll, setShowsAll] = useState(FURTHER.includes(chosen));
  const cardOf = (mode: Mode): ReactElement => (
    <>
      <ModePicture mode={mode} />
      <span>
        <strong>{t(`block.mode.${mode}.name`)}</strong>{' '}
        {!isSame(t(`block.mode.${mode}.leaflet`), t(`block.mode.${mode}.name`)) && (
          <i lang="hu">{t(`block.mode.${mode}.leaflet`)}</i>
        )}{' '}
        <small>{t(`block.mode.${mode}.about`)}</small>
      </span>
    </>
  );
  return (
    <>
      <Choice
        legend={t('block.chooser.mode')}
        quiet
        look="cards"
        options={[...FIRST_MODES, ...FURTHER.filter((mode) => showsAll || mode === chosen)].map((mode) => ({
          value: mode,
          label: cardOf(mode),
          beside: <ShowMe game="foldalatti" passage={mode} name={t(`block.mode.${mode}.name`)} />,
        }))}
        value={chosen}
        onChange={(mode) => useChoices.setState({ mode })}
      />
      <button type="button" className="unfold" aria-expanded={showsAll} onClick={() => setShowsAll(!showsAll)}>
        {t(showsAll ? 'block.chooser.fewerModes' : 'block.chooser.moreModes')}
        <ChevronDown aria-hidden />
      </button>
    </>
  );
}

function levelNames(t: TFunction, choices: Choices): string[] {
  const options = readBlockOptions(optionsOf(choices));
  const top = options.ok && isSolved(options.value) ? 'perfect' : 'strongest';
  return (['forgetful', 'fair', 'sharp', top] as const).map((level) => t(`block.level.${level}`));
}

async function start(choices: Choices): Promise<void> {
  const options = readBlockOptions(optionsOf(choices));
  if (options.ok) {
    await startChosenGame(choices);
  } else {
    notify({ kind: 'error', text: (t) => describeWrongOption(t, options.error) });
  }
}

function DuelOptions({ choices }: { readonly choices: Choices }): ReactElement {
  const { t } = useTranslation();
  const variations = VARIATIONS.filter((variation) => choices[variation]);
  return (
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
          beside={<ShowMe game="foldalatti" passage={variation} name={t(`block.variation.${variation}.name`)} />}
        />
      ))}
      <Fold title={t('block.chooser.moreOptions')}>
        <RangeField option="pegs" />
        <RangeField option="turnLimit" />
      </Fold>
    </Fold>
  );
}

const VIEW_ICONS = { memory: EyeOff, open: Eye };

export function Chooser(): ReactElement {
  const { t } = useTranslation();
  const choices = useChoices();
  const { options, solo } = MODES[choices.mode];
  const rows = COLOURS.map((seat) => ({
    seat,
    mark: <PegMark peg={seat} />,
    occupant: choices[seat],
    onChange: (occupant: ChosenSeat) => useChoices.setState({ [seat]: occupant }),
  }));
  return (
    <>
      <DialogBody>
        <Seats rows={rows} levels={levelNames(t, choices)} disabled={solo} />
        <ModeCards />
        {options.includes('pattern') && <PatternFields {...choices} onChange={useChoices.setState} />}
        {solo ? (
          <>
            <SolitaireFields />
            <Fold title={t('block.chooser.moreOptions')}>
              <RangeField option="pegs" />
            </Fold>
          </>
        ) : (
          <DuelOptions choices={choices} />
        )}
      </DialogBody>
      <div className="dialog-foot">
        <Choice<Choices['view']>
          legend={t('block.chooser.view')}
          quiet
          options={(['memory', 'open'] as const).map((value) => {
            const Icon = VIEW_ICONS[value];
            return {
              value,
              label: (
                <>
                  <Icon aria-hidden />
                  {t(`block.chooser.${value}`)}
                </>
              ),
            };
          })}
          value={choices.view}
          onChange={(view) => useChoices.setState({ view })}
        />
        <StartButton onStart={() => start(choices)} />
      </div>
    </>
  );
}
