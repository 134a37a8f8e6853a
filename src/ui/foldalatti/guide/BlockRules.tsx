import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { VARIATIONS, type Variation } from '../../../lessons/topics.ts';
import type { PresenterState } from '../../../presenter/presenterState.ts';
import { MODE_NAMES, MODES, type Mode } from '../../../rules/foldalatti/modes.ts';
import type { BlockOptions } from '../../../rules/foldalatti/options.ts';
import { THREE_IN_A_ROW } from '../../../rules/foldalatti/patterns.ts';
import { wantedUnder } from '../../../rules/foldalatti/verdicts.ts';
import { Fold } from '../../controls/Fold.tsx';
import { Passage, type PassageProps } from '../../guide/Passage.tsx';
import { blockUi } from '../blockUi.ts';
import { ModePicture } from '../chooser/ModePicture.tsx';
import { PatternCard, PictureCard } from '../GoalCard.tsx';
import type { OnBlock } from '../uiState.ts';
import { BoreDiagram, VariationDiagram } from './BlockDiagrams.tsx';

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
export function BlockRules({ playing }: { readonly playing: PresenterState<OnBlock> | null }): ReactElement {
  const { t } = useTranslation();
  const options = playing?.view.standing?.options;
  const needed = SUBJECTS.filter((subject) => options && SHARED[subject](options.mode));
  const unused = VARIATIONS.filter((variation) => !options?.[variation]);
  return (
    <>
      {options && <InForce options={options} hidden={playing?.setup.view === 'memory'} />}
      <Passage rules={t('guide.block.basics', { returnObjects: true })}>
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
