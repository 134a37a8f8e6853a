import { History, Lightbulb, Redo2, Undo2 } from 'lucide-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import type { SessionProps } from '../face.ts';
import { replayThisGame } from '../games.ts';
import { useSession } from '../sitting.ts';
import { Tool } from './Tool.tsx';

/** Undo and, while there is something to redo, Redo. */
export function UndoTools({ session }: SessionProps): ReactElement {
  const { t } = useTranslation();
  const { canUndo, undone, dealing, record } = useSession(session);
  const isMemory = record.view === 'memory' && record.moves.length > 0;
  return (
    <>
      <Tool
        icon={Undo2}
        label={t('page.tool.undo')}
        shortcut="u ctrl+z"
        barred={!canUndo && t(isMemory ? 'page.refusal.undoInMemory' : 'page.refusal.nothingToUndo')}
        onPress={() => session.undo()}
      />
      {undone.length > 0 && !dealing && (
        <Tool icon={Redo2} label={t('page.tool.redo')} shortcut="ctrl+y ctrl+shift+z" onPress={() => session.redo()} />
      )}
    </>
  );
}

export function HintTool({ session }: SessionProps): ReactElement {
  const { t } = useTranslation();
  const { legal } = useSession(session);
  return (
    <Tool
      icon={Lightbulb}
      label={t('page.tool.hint')}
      shortcut="h"
      barred={legal.length === 0 || (legal.includes('roll') && t('page.refusal.rollFirst'))}
      onPress={() => session.askHint()}
    />
  );
}

export function ReplayTool(): ReactElement {
  const { t } = useTranslation();
  return <Tool icon={History} label={t('page.tool.replay')} onPress={replayThisGame} />;
}
