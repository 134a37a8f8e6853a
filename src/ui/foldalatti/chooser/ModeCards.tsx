import { ChevronDown } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { MODE_NAMES, type Mode } from '../../../rules/foldalatti/modes.ts';
import { Choice } from '../../controls/Choice.tsx';
import { ShowMe } from '../../learn/ShowMe.tsx';
import { useChoices } from './choices.ts';
import { ModePicture } from './ModePicture.tsx';

const LEADING: readonly Mode[] = ['capture', 'patternBelow', 'encircle', 'solitaire'];
const FURTHER = MODE_NAMES.filter((mode) => !LEADING.includes(mode));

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
        options={[...LEADING, ...FURTHER.filter((mode) => showsAll || mode === chosen)].map((mode) => ({
          value: mode,
          label: cardOf(mode),
          beside: <ShowMe topic={mode} />,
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
