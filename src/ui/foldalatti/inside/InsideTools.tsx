import { Columns3, ScanEye } from 'lucide-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { Tool } from '../../controls/Tool.tsx';
import { useGameState } from '../../games/activeGame.ts';
import type { BlockProps } from '../uiState.ts';
import { useLooks } from './blockLooks.ts';
import { type InsideView, rememberView } from './chosenView.ts';

/** X-ray and Cutaway: at most one is on. */
export function InsideTools({ game }: BlockProps): ReactElement {
  const { t } = useTranslation();
  const { hidden, view } = useGameState(game);
  const shown = useLooks(game).inside;

  const toggle = (pressed: InsideView): void => {
    const inside = pressed === shown ? 'solid' : pressed;
    game.ui.setState(({ lifted }) => ({ inside, tipped: false, lifted: lifted && inside !== 'cutaway' }));
    if (!game.ui.getState().guided) {
      rememberView(inside, !view.standing);
    }
  };

  return (
    <>
      <Tool
        icon={ScanEye}
        label={t('block.tool.xray')}
        shortcut="x"
        pressed={shown === 'xray'}
        barred={hidden && t('block.refusal.xray')}
        onPress={() => toggle('xray')}
      />
      <Tool
        icon={Columns3}
        label={t('inside.cutaway')}
        shortcut="k"
        pressed={shown === 'cutaway'}
        barred={hidden && t('inside.refusal.cutaway')}
        onPress={() => toggle('cutaway')}
      />
    </>
  );
}
