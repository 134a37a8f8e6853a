import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { useStore } from 'zustand';
import type { BlockProps } from './uiState.ts';

/** A quiet reminder of what can be done with the bare block. */
export function BarePrompt({ game }: BlockProps): ReactElement {
  const { t } = useTranslation();
  const rodHeld = useStore(game.ui, (ui) => ui.rodHeld);
  return <>{t(rodHeld ? 'block.prompt.rodHeld' : 'block.prompt.free')}</>;
}
