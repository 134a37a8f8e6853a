import type { ReactElement } from 'react';
import { LudoScene } from '../../scene/ludo/LudoScene.tsx';
import { useMarks } from './choosing.ts';
import { useOwnSide } from './ownSide.ts';
import type { LudoProps } from './uiState.ts';
import { useHandMoves } from './useHandMoves.ts';

export function Scene({ game }: LudoProps): ReactElement {
  return (
    <LudoScene
      feed={game.presenter.feed}
      marks={useMarks(game)}
      handMoves={useHandMoves(game)}
      quarters={useOwnSide(game)}
    />
  );
}
