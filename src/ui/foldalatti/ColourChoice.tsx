import { type ReactElement, useId } from 'react';
import { useTranslation } from 'react-i18next';
import { useShortcut } from '../controls/useShortcut.ts';
import { type Handling, useHandling } from './handling.ts';

/** Which colour goes in next, where one person pushes both. */
export function ColourChoice({ offered }: { readonly offered: readonly Handling['colour'][] }): ReactElement {
  const { t } = useTranslation();
  const group = useId();
  const wished = useHandling((handling) => handling.colour);
  const chosen = offered.includes(wished) ? wished : 'red';
  const choose = (colour: Handling['colour']): void => useHandling.setState({ colour, rodHeld: false });
  useShortcut('s', () => choose(offered[(offered.indexOf(chosen) + 1) % offered.length] ?? chosen));
  return (
    <fieldset className="colour-choice" aria-label={t('block.tool.colour')}>
      {offered.map((colour) => (
        <label key={colour}>
          <input type="radio" name={group} checked={colour === chosen} onChange={() => choose(colour)} />
          <span className="peg" data-peg={colour} aria-hidden />
          {t(`block.tool.${colour}`)}
        </label>
      ))}
    </fieldset>
  );
}
