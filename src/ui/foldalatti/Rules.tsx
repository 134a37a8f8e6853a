import { Redo } from 'lucide-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { VARIATIONS, type Variation } from '../../lessons/topics.ts';
import type { PresenterState } from '../../presenter/presenterState.ts';
import { BORE_DEPTH, type Colour } from '../../rules/foldalatti/bores.ts';
import { type Hole, holeAt } from '../../rules/foldalatti/holes.ts';
import { MODE_NAMES, MODES, type Mode } from '../../rules/foldalatti/modes.ts';
import type { BlockOptions } from '../../rules/foldalatti/options.ts';
import { THREE_IN_A_ROW } from '../../rules/foldalatti/patterns.ts';
import { wantedUnder } from '../../rules/foldalatti/verdicts.ts';
import { Fold } from '../kit/fields.tsx';
import { Passage, type PassageProps } from '../screens/rules/Passage.tsx';
import type { OnBlock } from './blockState.ts';
import { ModePicture } from './chooser/ModePicture.tsx';
import { Grid, PatternCard, PegMark, PictureCard } from './diagrams.tsx';
import { blockUi } from './gameUi.ts';
import { PLACES } from './places.ts';

const PUSHES = ['one', 'two', 'three', 'four'] as const;

/** One bore cut open, after each of four pushes: a red peg, and black ones after it. */
export function BoreDiagram(): ReactElement {
  const { t } = useTranslation();
  return (
    <ol className="bore-diagram">
      {PUSHES.map((push, redDepth) => (
        <li key={push}>
          <svg viewBox="0 0 48 68" aria-hidden="true">
            <rect x="2" y="2" width="44" height="46" rx="4" fill="var(--wood)" />
            <rect x="17" y="2" width="14" height="46" fill="var(--hole)" />
            {PUSHES.slice(0, redDepth + 1).map((peg, depth) => (
              <g
                key={peg}
                transform={depth < BORE_DEPTH ? `translate(24 ${9.7 + depth * 15.3})` : 'translate(26 58) rotate(25)'}
              >
                <rect
                  x="-6"
                  y="-7.2"
                  width="12"
                  height="14.4"
                  rx="2"
                  fill={`var(--${depth === redDepth ? 'red' : 'black'})`}
                />
                {depth === redDepth && <circle r="2.8" fill="none" stroke="#f6c9b4" strokeWidth="1.2" />}
              </g>
            ))}
          </svg>
          {t(`guide.block.bore.${push}`)}
        </li>
      ))}
    </ol>
  );
}

const TOPS: Readonly<Partial<Record<Hole, Colour>>> = { a3: 'red', b3: 'red', b2: 'black', c1: 'black' };
const LATEST: readonly Hole[] = ['a3', 'b2'];

export function VariationDiagram({ variation }: { readonly variation: Variation }): ReactElement {
  const { t } = useTranslation();
  return variation === 'turning' ? (
    <span className="turned" role="img" aria-label={t('guide.block.turnedPicture')}>
      <Grid pegAt={(place) => TOPS[place]} />
      <Redo aria-hidden />
      <Grid pegAt={(place) => TOPS[holeAt(place, 1)]} />
    </span>
  ) : (
    <span className="grid" role="img" aria-label={t('guide.block.barredPicture')}>
      {PLACES.map((place) => (
        <span key={place} data-barred={LATEST.includes(place) || undefined}>
          <PegMark peg={TOPS[place] ?? 'any'} />
        </span>
      ))}
    </span>
  );
}

/** The rules that several modes share, and which modes those are. */
const SHARED = {
  turns: (mode: Mode) => !MODES[mode].solo,
  opening: (mode: Mode) => !MODES[mode].solo && MODES[mode].opening > 0,
  look: (mode: Mode) => !MODES[mode].solo && Boolean(MODES[mode].look),
  patterns: (mode: Mode) => MODES[mode].options.includes('pattern'),
};
const SUBJECTS = ['turns', 'opening', 'look', 'patterns'] as const;

function ModePassage(
  props: { readonly mode: Mode; readonly name?: string } & Pick<PassageProps, 'children'>,
): ReactElement {
  const { t } = useTranslation();
  const { mode, children } = props;
  const name: string = props.name ?? t(`block.mode.${mode}.name`);
  const leaflet: string = t(`block.mode.${mode}.leaflet`);
  return (
    <Passage
      title={
        <>
          {name} {leaflet !== name && <i lang="hu">{leaflet}</i>}
        </>
      }
      id={mode}
      topic={mode}
      picture={<ModePicture mode={mode} />}
      rules={t(`guide.mode.${mode}`, { returnObjects: true })}
    >
      {children}
    </Passage>
  );
}

function VariationPassage({ variation }: { readonly variation: Variation }): ReactElement {
  const { t } = useTranslation();
  return (
    <Passage
      title={t(`block.variation.${variation}.name`)}
      id={variation}
      topic={variation}
      picture={<VariationDiagram variation={variation} />}
      rules={t(`guide.variation.${variation}`, { returnObjects: true })}
    />
  );
}

function SharedPassage({ subject }: { readonly subject: (typeof SUBJECTS)[number] }): ReactElement {
  const { t } = useTranslation();
  return (
    <Passage
      id={subject}
      picture={subject === 'patterns' && <PatternCard pattern={THREE_IN_A_ROW} />}
      rules={t(`guide.block.${subject}`, { returnObjects: true })}
    />
  );
}

function Goal({ options: { mode, pattern, goal } }: { readonly options: BlockOptions }): ReactElement | null {
  const { t } = useTranslation();
  if (SHARED.patterns(mode)) {
    return (
      <p className="wanted">
        {t('guide.block.shapes')} <PatternCard pattern={pattern} />
      </p>
    );
  }
  if (!MODES[mode].solo) {
    return null;
  }
  return goal === 'same' || goal === 'mirror' ? (
    <p>{t(`block.chooser.goals.${goal}.about`)}</p>
  ) : (
    <p className="wanted">
      {t('guide.block.picture')} <PictureCard pegAt={(place) => wantedUnder(goal, place, () => undefined)} />
    </p>
  );
}

function InForce({ options, hidden }: { readonly options: BlockOptions; readonly hidden: boolean }): ReactElement {
  const { t } = useTranslation();
  const { mode, pegs, turnLimit } = options;
  return (
    <div className="in-force">
      <p className="in-force-tag">{t('guide.inForce')}</p>
      <ModePassage mode={mode} name={blockUi.title(t, options)}>
        <Goal options={options} />
        <p>
          {t(MODES[mode].solo ? 'guide.block.soloNumbers' : 'guide.block.numbers', { pegs, turnLimit })}{' '}
          {t(hidden ? 'guide.block.memory' : 'guide.block.open')}
        </p>
      </ModePassage>
      {VARIATIONS.filter((variation) => options[variation]).map((variation) => (
        <VariationPassage key={variation} variation={variation} />
      ))}
    </div>
  );
}

/** What this game needs comes first, and the rest is folded. Without a game, that is the block alone. */
export function Rules({ playing }: { readonly playing: PresenterState<OnBlock> | null }): ReactElement {
  const { t } = useTranslation();
  const options = playing?.view.standing?.options;
  const needed = SUBJECTS.filter((subject) => options && SHARED[subject](options.mode));
  const unused = VARIATIONS.filter((variation) => !options?.[variation]);
  return (
    <>
      {options && <InForce options={options} hidden={playing?.setup.view === 'memory'} />}
      <Passage id="basics" rules={t('guide.block.basics', { returnObjects: true })}>
        <BoreDiagram />
      </Passage>
      {needed.map((subject) => (
        <SharedPassage key={subject} subject={subject} />
      ))}
      <Fold title={t(options ? 'guide.block.otherModes' : 'guide.block.allModes')} startsOpen={!options}>
        {SUBJECTS.filter((subject) => !needed.includes(subject)).map((subject) => (
          <SharedPassage key={subject} subject={subject} />
        ))}
        {MODE_NAMES.filter((mode) => mode !== options?.mode).map((mode) => (
          <ModePassage key={mode} mode={mode} />
        ))}
      </Fold>
      {unused.length > 0 && (
        <Fold title={t('guide.block.variations')}>
          {unused.map((variation) => (
            <VariationPassage key={variation} variation={variation} />
          ))}
        </Fold>
      )}
    </>
  );
}
