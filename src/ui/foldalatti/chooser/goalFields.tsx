import { Pencil } from 'lucide-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import type { Colour } from '../../../rules/foldalatti/bores.ts';
import { HOLES, type Hole, type Place } from '../../../rules/foldalatti/holes.ts';
import { MOST_SHAPES, PEGS, TURN_LIMIT } from '../../../rules/foldalatti/options.ts';
import { wantedUnder } from '../../../rules/foldalatti/verdicts.ts';
import { Choice } from '../../kit/fields.tsx';
import { Grid } from '../diagrams.tsx';
import { type Choices, PATTERN_NAMES, patternOf, READY_PATTERNS, useChoices } from './choices.ts';
import { GridEditor } from './GridEditor.tsx';

/** From this size a shape on both faces is nearly always a draw. */
const DRAWISH_SIZE = 6;

export const RANGES = { pegs: PEGS, turnLimit: TURN_LIMIT };

interface NumberFieldProps {
  readonly option: keyof typeof RANGES;
  /** As typed, valid or not. */
  readonly value: string;
  readonly onChange: (value: string) => void;
}

export function NumberField({ option, value, onChange }: NumberFieldProps): ReactElement {
  const { t } = useTranslation();
  const { least, most } = RANGES[option];
  return (
    <label className="field">
      {t(`block.chooser.${option}`, { least, most })}
      <input type="number" min={least} max={most} value={value} onChange={(event) => onChange(event.target.value)} />
    </label>
  );
}

export type PatternChoice = Pick<Choices, 'pattern' | 'ownShapes'>;

interface PatternProps extends PatternChoice, Pick<Choices, 'mode'> {
  readonly onChange: (change: Partial<PatternChoice>) => void;
}

function ShapeEditors({ ownShapes: shapes, onChange }: PatternProps): ReactElement {
  const { t } = useTranslation();
  const setShapes = (ownShapes: Hole[][]): void => onChange({ ownShapes });
  const toggled = (shape: Hole[], hole: Hole): Hole[] =>
    shape.includes(hole) ? shape.filter((other) => other !== hole) : [...shape, hole];
  return (
    <>
      <small>{t('block.chooser.drawShape')}</small>
      <div className="row">
        {shapes.map((shape, index) => (
          <GridEditor
            // biome-ignore lint/suspicious/noArrayIndexKey: shapes are only added and removed at the end.
            key={index}
            label={t('block.chooser.shape', { number: index + 1 })}
            pegAt={(place) => (shape.includes(place) ? 'red' : undefined)}
            wordAt={(place) => t(shape.includes(place) ? 'block.chooser.inShape' : 'block.chooser.notInShape')}
            onPress={(place) => setShapes(shapes.with(index, toggled(shape, place)))}
          />
        ))}
      </div>
      <div className="row">
        {shapes.length < MOST_SHAPES && (
          <button type="button" className="button" onClick={() => setShapes([...shapes, []])}>
            {t('block.chooser.addShape')}
          </button>
        )}
        {shapes.length > 1 && (
          <button type="button" className="button" onClick={() => setShapes(shapes.slice(0, -1))}>
            {t('block.chooser.removeShape')}
          </button>
        )}
      </div>
    </>
  );
}

export function PatternFields(choices: PatternProps): ReactElement {
  const { t } = useTranslation();
  const drawish = choices.mode === 'patternBoth' && patternOf(choices).some((shape) => shape.length >= DRAWISH_SIZE);
  const ready = PATTERN_NAMES.map((name) => ({
    value: name,
    label: (
      <>
        <Grid pegAt={(place) => (READY_PATTERNS[name][0]?.includes(place) ? 'red' : undefined)} />
        {t(`block.pattern.${name}`)}
      </>
    ),
  }));
  const own = (
    <>
      <Pencil aria-hidden />
      {t('block.pattern.own')}
    </>
  );
  return (
    <div className="stack patterns">
      <Choice<Choices['pattern']>
        legend={t('block.chooser.pattern')}
        options={[...ready, { value: 'own', label: own }]}
        value={choices.pattern}
        onChange={(pattern) => choices.onChange({ pattern })}
      />
      {choices.pattern === 'own' && <ShapeEditors {...choices} />}
      <p className="warning" aria-live="polite">
        {drawish && t('block.chooser.drawish')}
      </p>
    </div>
  );
}

const NEXT_LETTER = { any: 'r', red: 'b', black: '.' };

export function SolitaireFields(): ReactElement {
  const { t } = useTranslation();
  const { goal, ownPicture, setUp } = useChoices();
  const pegAt = (place: Place): Colour | undefined => wantedUnder(ownPicture, place, () => undefined);
  const cycle = (place: Place): void =>
    useChoices.setState({
      ownPicture: [...ownPicture].with(HOLES.indexOf(place), NEXT_LETTER[pegAt(place) ?? 'any']).join(''),
    });
  return (
    <>
      <Choice<Choices['goal']>
        legend={t('block.chooser.goal')}
        options={(['dealt', 'own', 'same', 'mirror'] as const).map((value) => ({
          value,
          label: t(`block.chooser.goals.${value}.name`),
        }))}
        value={goal}
        onChange={(chosen) => useChoices.setState({ goal: chosen })}
      />
      <small>{t(`block.chooser.goals.${goal}.about`)}</small>
      {goal === 'own' && (
        <GridEditor
          label={t('block.chooser.goals.own.name')}
          pegAt={pegAt}
          wordAt={(place) => t(`block.chooser.wanted.${pegAt(place) ?? 'any'}`)}
          onPress={cycle}
        />
      )}
      <Choice<Choices['setUp']>
        legend={t('block.chooser.setUp')}
        options={(['dealt', 'own'] as const).map((value) => ({ value, label: t(`block.chooser.setUps.${value}`) }))}
        value={setUp}
        onChange={(chosen) => useChoices.setState({ setUp: chosen })}
      />
    </>
  );
}
