// A passage for each mode and each variation.
import type { ReactElement, ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { VARIATION_FIGURES } from '../../../explainer/foldalatti/figures.ts';
import { decidingMoment, writtenOptions } from '../../../explainer/foldalatti/moments.ts';
import { lessonFor } from '../../../lessons/course.ts';
import { VARIATIONS, type Variation } from '../../../lessons/topics.ts';
import { MODES } from '../../../rules/foldalatti/modes.ts';
import type { BlockOptions } from '../../../rules/foldalatti/options.ts';
import { wantedUnder } from '../../../rules/foldalatti/verdicts.ts';
import { RuleSwitch, Scrubber } from '../../screens/rules/figureControls.tsx';
import { Onward, OwnTag, PassageBody, Stills } from '../../screens/rules/parts.tsx';
import type { Passage } from '../../state/rulesText.ts';
import { PictureCard, ShapeDiagram } from '../diagrams.tsx';
import { blockUi } from '../gameUi.ts';
import { startPractice } from '../learn/lessonUi.tsx';
import { blockFigure, runOnBlock, seenAs } from './blockRuns.tsx';
import { stillsOf } from './flatDiagrams.tsx';

/** A game that the reader is playing, or is choosing. */
export interface OwnGame {
  readonly is: 'playing' | 'choosing';
  readonly options: BlockOptions;
  readonly isHidden: boolean;
}

function Goal({ options: { mode, pattern, goal } }: Pick<OwnGame, 'options'>): ReactNode {
  const { t } = useTranslation();
  if (MODES[mode].options.includes('pattern')) {
    return (
      <span className="wanted">
        {t('guide.block.shapes')}{' '}
        {pattern.map((shape, number) => (
          // biome-ignore lint/suspicious/noArrayIndexKey: the same shape may be listed twice.
          <ShapeDiagram key={number} shape={shape} />
        ))}
      </span>
    );
  }
  if (!MODES[mode].solo) {
    return null;
  }
  return goal === 'same' || goal === 'mirror' ? (
    t(`block.chooser.goals.${goal}.about`)
  ) : (
    <span className="wanted">
      {t('guide.block.picture')} <PictureCard pegAt={(place) => wantedUnder(goal, place, () => undefined)} />
    </span>
  );
}

function OwnOptions({ own: { is, options, isHidden } }: { readonly own: OwnGame }): ReactElement {
  const { t } = useTranslation();
  const { mode, pegs, turnLimit } = options;
  const sentences = [
    t(MODES[mode].solo ? 'guide.block.soloNumbers' : 'guide.block.numbers', { pegs, turnLimit }),
    t(isHidden ? 'guide.block.memory' : 'guide.block.open'),
    ...VARIATIONS.filter((variation) => options[variation]).map(
      (variation) => `${t(`block.variation.${variation}.name`)}: ${t(`block.variation.${variation}.about`)}`,
    ),
  ];
  return (
    <p className="in-force">
      <OwnTag is={is} /> {sentences.join(' ')} <Goal options={options} />
    </p>
  );
}

function LeafletName({ options }: Pick<OwnGame, 'options'>): ReactElement | false {
  const { t } = useTranslation();
  const leaflet: string = t(`block.mode.${options.mode}.leaflet`);
  return leaflet !== blockUi.title(t, options) && <i lang="hu">{leaflet}</i>;
}

/** `own` is the reader's game, if it is of this mode. */
export function modePassage(options: BlockOptions, own: OwnGame | null): Passage {
  const { mode } = options;
  const moment = decidingMoment(options);
  // Only its top counts, and the cutaway would part pegs that touch.
  const run = runOnBlock(moment, seenAs(MODES[mode].encircles ? 'solid' : 'levelCutaway'));
  return {
    id: mode,
    title: (t) => blockUi.title(t, options),
    aside: <LeafletName options={options} />,
    figure: blockFigure(run),
    body: (
      <PassageBody rules={(t) => t(`guide.mode.${mode}`, { returnObjects: true })}>
        <Scrubber run={run} />
        <Stills stills={(t) => stillsOf(t, moment)} />
        {own && <OwnOptions own={own} />}
        <Onward
          lesson={lessonFor(mode)}
          play={own?.is === 'playing' ? 'back' : () => startPractice(own ? writtenOptions(options) : { mode })}
        />
      </PassageBody>
    ),
  };
}

export function variationPassage(variation: Variation, own: OwnGame | null): Passage {
  const figures = VARIATION_FIGURES[variation];
  const run = runOnBlock(figures.on, seenAs('closeStanding'));
  return {
    id: variation,
    title: (t) => t(`block.variation.${variation}.name`),
    aside: own?.options[variation] && <OwnTag is={own.is} />,
    figure: blockFigure(run),
    body: (
      <PassageBody rules={(t) => t(`guide.variation.${variation}`, { returnObjects: true })}>
        <RuleSwitch run={run} figures={figures} />
        <Scrubber run={run} />
        <Stills stills={(t) => [figures.off, figures.on].flatMap((figure) => stillsOf(t, figure))} />
        <Onward lesson={lessonFor(variation)} />
      </PassageBody>
    ),
  };
}
