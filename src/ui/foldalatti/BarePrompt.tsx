import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import type { BlockProps } from './uiState.ts';
import { useRodLine } from './useRodLine.ts';

/** A quiet reminder of what can be done with the bare block. */
export function BarePrompt({ game }: BlockProps): ReactElement {
  const { t } = useTranslation();
  const rodLine = useRodLine(game);
  return <>{rodLine ?? t('block.prompt.free')}</>;
}
