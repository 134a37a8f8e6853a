import { Pencil } from 'lucide-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import type { Hole } from '../../../rules/foldalatti/holes.ts';
import { MOST_SHAPES } from '../../../rules/foldalatti/options.ts';
import { Choice } from '../../controls/Choice.tsx';
import { Grid } from '../Grid.tsx';
import { type Choices, useChoices } from './choices.ts';
import { GridEditor } from './GridEditor.tsx';
import { patternOf } from './newGame.ts';
import { PATTERN_NAMES, READY_PATTERNS } from './readyPatterns.ts';

/** From this size a shape on both faces is nearly always a draw. */
const DRAWISH_SIZE = 6;

function ShapeEditors({ shapes }: { readonly shapes: Hole[][] }): ReactElement {
  const { t } = useTranslation();
  const setShapes = (ownShapes: Hole[][]): void => useChoices.setState({ ownShapes });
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

export function PatternFields(): ReactElement {
  const { t } = useTranslation();
  const choices = useChoices();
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
        onChange={(pattern) => useChoices.setState({ pattern })}
      />
      {choices.pattern === 'own' && <ShapeEditors shapes={choices.ownShapes} />}
      <p className="warning" aria-live="polite">
        {drawish && t('block.chooser.drawish')}
      </p>
    </div>
  );
}
