import { type ReactElement, useId } from 'react';
import { useTranslation } from 'react-i18next';
import { useStore } from 'zustand';
import { useShortcut } from '../controls/useShortcut.ts';
import type { BlockProps, BlockUiState } from './uiState.ts';

interface ColourChoiceProps extends BlockProps {
  readonly offered: readonly BlockUiState['colour'][];
}

/** Which colour goes in next, where one person pushes both. */
export function ColourChoice({ game, offered }: ColourChoiceProps): ReactElement {
  const { t } = useTranslation();
  const group = useId();
  const wished = useStore(game.ui, (ui) => ui.colour);
  const chosen = offered.includes(wished) ? wished : 'red';
  const choose = (colour: BlockUiState['colour']): void => game.ui.setState({ colour, rodHeld: false });
  const chooseNext = (): void => choose(offered[(offered.indexOf(chosen) + 1) % offered.length] ?? chosen);
  useShortcut('s', chooseNext);
  return (
    <fieldset className="colour-choice" aria-label={t('block.tool.colour')}>
      {offered.map((colour) => (
        <label key={colour}>
          <input type="radio" name={group} checked={colour === chosen} onChange={() => choose(colour)} />
          <span className="peg" data-peg={colour} aria-hidden />
          {t(`block.tool.${colour}`)}
        </label>
      ))}
      {/* A narrow toolbar shows this in their place. */}
      <button type="button" className="tool" onClick={chooseNext}>
        <span className="peg" data-peg={chosen} aria-hidden />
        {t(`block.tool.${chosen}`)}
      </button>
    </fieldset>
  );
}
