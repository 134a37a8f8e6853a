import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import type { Colour } from '../../../rules/foldalatti/bores.ts';
import { HOLES, type Place } from '../../../rules/foldalatti/holes.ts';
import { wantedUnder } from '../../../rules/foldalatti/verdicts.ts';
import { Choice } from '../../controls/Choice.tsx';
import { type Choices, useChoices } from './choices.ts';
import { GridEditor } from './GridEditor.tsx';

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
