import { Undo2 } from 'lucide-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { useShortcut } from '../../controls/useShortcut.ts';
import { useGameState } from '../../games/activeGame.ts';
import type { BlockProps } from '../uiState.ts';

/** It hangs under the header once a peg has moved: the first screen has no more buttons, and none shifts. */
export function FreeUndo({ game }: BlockProps): ReactElement | null {
  const { t } = useTranslation();
  const { may } = useGameState(game);
  const undo = (): void => void game.connection.send({ type: 'undo' });
  useShortcut('u ctrl+z', undo);
  useShortcut('ctrl+y ctrl+shift+z', () => game.connection.send({ type: 'redo' }));
  return may.undo || may.redo ? (
    <div className="badges">
      <button type="button" className="button stacked" aria-disabled={!may.undo || undefined} onClick={undo}>
        <Undo2 aria-hidden />
        {t('page.tool.undo')}
      </button>
    </div>
  ) : null;
}
