import { Rotate3d } from 'lucide-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { useStore } from 'zustand';
import { Tool } from '../controls/Tool.tsx';
import { useGameState } from '../games/activeGame.ts';
import { isTipped } from './selectors.ts';
import type { BlockProps } from './uiState.ts';

interface InspectProps extends BlockProps {
  readonly beckons?: boolean;
}

export function TipTool({ game, beckons }: InspectProps): ReactElement {
  const { t } = useTranslation();
  const state = useGameState(game);
  const tipped = isTipped(state, useStore(game.ui));
  return (
    <Tool
      icon={Rotate3d}
      label={t('block.tool.tip')}
      shortcut="t"
      pressed={tipped}
      beckons={beckons}
      barred={state.hidden && t('block.refusal.tip')}
      onPress={() => game.ui.setState({ tipped: !tipped, lifted: false, rodHeld: false })}
    />
  );
}
