import { Hand, Snail } from 'lucide-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { useStore } from 'zustand';
import { shapeOf } from '../../../scene/table/freeArea.ts';
import { useTable } from '../../../scene/table/tableState.ts';
import { Tool } from '../../controls/Tool.tsx';
import { useGameState } from '../../games/activeGame.ts';
import { explain } from '../../messages/explanation.ts';
import { reportUnloaded } from '../../messages/notices.ts';
import type { BlockProps } from '../uiState.ts';
import { useLooks } from './blockLooks.ts';
import './inside.css';

/** Lift and Slow push, at the table's edge. A hidden game and a lesson have neither. */
export function ViewTools({ game }: BlockProps): ReactElement | null {
  const { t } = useTranslation();
  const { hidden, shown } = useGameState(game);
  const guided = useStore(game.ui, (ui) => ui.guided);
  const { posture, slowPush } = useLooks(game);
  const low = useTable(({ insets }) => shapeOf({ width: innerWidth, height: innerHeight }, insets) === 'low');
  const lifted = posture === 'lifted';
  if (hidden || guided) {
    return null;
  }

  const lift = (): void => {
    game.ui.setState({ lifted: !lifted, tipped: false });
    explain(lifted ? null : t('inside.lifted'));
  };
  const slowDown = (): void =>
    void import('./slowPushDriver.tsx').then(({ startSlowPush }) => startSlowPush(game), reportUnloaded);

  // They keep their place in the page through a slow push, so that the focus can come back.
  return (
    <div className="view-tools" data-across={low || undefined} hidden={slowPush !== null}>
      <Tool
        icon={Hand}
        label={t('inside.lift')}
        shortcut={slowPush ? undefined : 'b'}
        pressed={lifted}
        onPress={lift}
      />
      {posture === 'cutaway' && (
        <Tool
          icon={Snail}
          label={t('inside.slow.open')}
          shortcut={slowPush ? undefined : 'w'}
          barred={!shown.view.latestPush && t('inside.refusal.slow')}
          onPress={slowDown}
        />
      )}
    </div>
  );
}
