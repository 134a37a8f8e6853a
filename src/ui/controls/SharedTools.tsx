import { Lightbulb, Redo2, Undo2 } from 'lucide-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { useGameState } from '../games/activeGame.ts';
import type { ActiveGame, GameProps } from '../games/gameUi.ts';
import { notify } from '../messages/notices.ts';
import { Tool } from './Tool.tsx';

/** Undo and, while there is something to redo, Redo. */
export function UndoTools({ game }: GameProps): ReactElement | null {
  const { t } = useTranslation();
  const { may, setup, moveCount } = useGameState(game);
  const hasHiddenMoves = setup.view === 'memory' && moveCount > 0;
  return game.connection.isRemote ? null : (
    <>
      <Tool
        icon={Undo2}
        label={t('page.tool.undo')}
        shortcut="u ctrl+z"
        barred={!may.undo && t(hasHiddenMoves ? 'page.refusal.undoWhenHidden' : 'page.refusal.nothingToUndo')}
        onPress={() => game.connection.send({ type: 'undo' })}
      />
      {may.redo && (
        <Tool
          icon={Redo2}
          label={t('page.tool.redo')}
          shortcut="ctrl+y ctrl+shift+z"
          onPress={() => game.connection.send({ type: 'redo' })}
        />
      )}
    </>
  );
}

async function askHint(game: ActiveGame): Promise<void> {
  if (!(await game.hints.ask())) {
    const run = (): void => {
      notify(null);
      void askHint(game);
    };
    notify({ kind: 'error', text: (t) => t('page.notice.stalled'), action: { label: (t) => t('page.retry'), run } });
  }
}

export function HintTool({ game }: GameProps): ReactElement | null {
  const { t } = useTranslation();
  const { legal, may } = useGameState(game);
  return may.hint ? (
    <Tool
      icon={Lightbulb}
      label={t('page.tool.hint')}
      shortcut="h"
      barred={legal.length === 0 || (legal.includes('roll') && t('page.refusal.rollFirst'))}
      onPress={() => askHint(game)}
    />
  ) : null;
}
