import type { TFunction } from 'i18next';
import { ChevronDown } from 'lucide-react';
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
import { isFar } from '../../screens/online/entry.ts';
import { FarAway, SeatFields } from '../../screens/play/SeatFields.tsx';
import { ShowMe } from '../../screens/play/ShowMe.tsx';
import { PegMark } from '../diagrams.tsx';
import { type Choices, describeWrongOption, optionsOf, startChosenGame, useChoices } from './choices.ts';
import { NumberField, PatternFields, SolitaireFields } from './goalFields.tsx';
import { ModePicture } from './ModePicture.tsx';
import './chooser.css';

export function RangeField({ option }: { readonly option: 'pegs' | 'turnLimit' }): ReactElement {
  const value = useChoices((choices) => choices[option]);
  return <NumberField option={option} value={value} onChange={(text) => useChoices.setState({ [option]: text })} />;
}

interface OpponentChoiceProps {
  readonly levels: readonly string[];
  /** In Solitaire it stays in place, or the modes under it would jump. */
  readonly disabled?: boolean;
}

/** The short way to a game alone: the computer takes black, unless it has been seated otherwise. */
export function OpponentChoice({ levels, disabled }: OpponentChoiceProps): ReactElement {
  const { t } = useTranslation();
  const { red, black } = useChoices();
  const level = black.level ?? red.level;
  const setLevel = (chosen: number): void =>
    useChoices.setState(
      red.level && !black.level ? { red: { ...red, level: chosen } } : { black: { name: black.name, level: chosen } },
    );
  const seatPeople = (far?: true): void =>
    useChoices.setState({ red: { name: red.name }, black: { name: black.name, far } });
  const people = isFar(red) || isFar(black) ? 'far' : 'here';
  return (
    <fieldset className="opponent" disabled={disabled}>
      <Choice
        legend={t('block.chooser.opponent')}
        quiet
        options={[
          { value: 'here', label: t('block.chooser.twoPeople') },
          { value: 'far', label: t('online.farShort') },
          { value: 'computer', label: t('block.chooser.againstComputer') },
        ]}
        value={level === undefined ? people : 'computer'}
        onChange={(who) => (who === 'computer' ? setLevel(1) : seatPeople(who === 'far' || undefined))}
      />
      {level !== undefined && (
        <Choice
          legend={t('block.chooser.level')}
          options={levels.map((label, index) => ({ value: index + 1, label }))}
          value={level}
          onChange={setLevel}
        />
      )}
    </fieldset>
  );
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

function start(choices: Choices): void {
  const options = readBlockOptions(optionsOf(choices));
  if (options.ok) {
    void startChosenGame(choices);
  } else {
    notify({ kind: 'error', text: (t) => describeWrongOption(t, options.error) });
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
            beside={<ShowMe game="foldalatti" passage={variation} name={t(`block.variation.${variation}.name`)} />}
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

export function Chooser(): ReactElement {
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
        {options.includes('pattern') && <PatternFields {...choices} onChange={useChoices.setState} />}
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
