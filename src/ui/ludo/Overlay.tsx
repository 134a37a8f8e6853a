import { Pointer } from 'lucide-react';
import { type ReactElement, useEffect } from 'react';
import { useTranslation } from 'react-i18next';
import { useStore } from 'zustand';
import { DIE_ANCHOR, pawnAnchor, TRAY_ANCHOR } from '../../scene/ludo/anchorNames.ts';
import { anchor } from '../../scene/table/anchors.ts';
import { useTable } from '../../scene/table/tableState.ts';
import { describeRule } from '../../words/describeProblem.ts';
import { useGameState } from '../games/activeGame.ts';
import { describeRefusal } from '../messages/describeRefusal.ts';
import { explain } from '../messages/explanation.ts';
import { useChoice, usePointedMove } from './choosing.ts';
import { FlatBoard } from './FlatBoard.tsx';
import { PawnButtons } from './PawnButtons.tsx';
import { StuckPawns } from './StuckPawns.tsx';
import type { LudoProps } from './uiState.ts';
import { useChoiceKeys } from './useChoiceKeys.ts';
import './overlay.css';

export function Overlay({ game }: LudoProps): ReactElement | null {
  const { t } = useTranslation();
  const state = useGameState(game);
  const { view, shown, refusal, legal } = state;
  const mayRoll = legal.includes('roll');
  const surface = useTable((table) => table.surface);
  const picked = useStore(game.ui, (ui) => ui.picked);
  const pointed = usePointedMove(game);
  const { moves, chosen } = useChoice(game);
  const choosing = surface !== 'loading' && moves.length > 0;

  useChoiceKeys(game, choosing);
  useEffect(() => {
    if (refusal) {
      explain(describeRefusal(t, 'ludo', refusal));
    }
  }, [t, refusal]);

  if (surface === 'loading') {
    return null;
  }
  return (
    <>
      {surface === 'noWebgl' && <FlatBoard game={game} />}
      {choosing && <PawnButtons game={game} />}
      {(choosing || mayRoll) && picked === null && <StuckPawns key={shown.moveCount} view={view} />}
      {surface === 'ready' && (
        // For pointers alone: the toolbar's Roll does the same for keys and screen readers.
        <span
          ref={anchor(TRAY_ANCHOR)}
          className="spot ludo-tray"
          data-ready={mayRoll || undefined}
          aria-hidden
          onClick={() => (choosing ? explain(describeRule(t, 'ludo', 'alreadyRolled')) : game.presenter.play('roll'))}
        >
          <span ref={anchor(DIE_ANCHOR)} className="spot" data-grab="die" />
        </span>
      )}
      {pointed && chosen === null && (
        <span ref={anchor(pawnAnchor(pointed))} className="spot ludo-pointing">
          <Pointer aria-hidden />
        </span>
      )}
    </>
  );
}
