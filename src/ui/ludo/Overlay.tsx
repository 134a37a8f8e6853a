import { Pointer } from 'lucide-react';
import { type ReactElement, useEffect, useLayoutEffect } from 'react';
import { useTranslation } from 'react-i18next';
import type { LudoTypes } from '../../rules/ludo/game.ts';
import { pawnAnchor, TRAY_ANCHOR } from '../../scene/ludo/anchorNames.ts';
import { anchor } from '../../scene/table/anchors.ts';
import { useTable } from '../../scene/table/tableState.ts';
import { describeRule } from '../../words/describeProblem.ts';
import type { SessionProps } from '../face.ts';
import { explain } from '../frame/explanation.ts';
import { describeRefusal } from '../refusals.ts';
import { useSession } from '../sitting.ts';
import { openMoves, stopChoosing, useChoosing, usePointedMove } from './choosing.ts';
import { FlatBoard } from './FlatBoard.tsx';
import { PawnButtons } from './PawnButtons.tsx';
import { StuckPawns } from './StuckPawns.tsx';
import { useChoiceKeys } from './useChoiceKeys.ts';
import './overlay.css';

export function Overlay({ session }: SessionProps<LudoTypes>): ReactElement | null {
  const { t } = useTranslation();
  const state = useSession(session);
  const { view, shown, refusal, legal } = state;
  const mayRoll = legal.includes('roll');
  const surface = useTable((table) => table.surface);
  const picked = useChoosing((choosing) => choosing.picked);
  const pointed = usePointedMove(state);
  const choosing = surface !== 'loading' && openMoves(state).length > 0;

  useChoiceKeys(choosing, picked);
  // biome-ignore lint/correctness/useExhaustiveDependencies: a half-made choice belongs to one position.
  useLayoutEffect(() => stopChoosing, [shown]);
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
      {surface === 'noWebgl' && <FlatBoard session={session} />}
      {choosing && <PawnButtons session={session} />}
      {(choosing || mayRoll) && picked === null && <StuckPawns key={shown.moveCount} view={view} />}
      {surface === 'ready' && (
        // For pointers alone: the toolbar's Roll does the same for keys and screen readers.
        <span
          ref={anchor(TRAY_ANCHOR)}
          className="spot ludo-tray"
          data-ready={mayRoll || undefined}
          aria-hidden
          onClick={() => (choosing ? explain(describeRule(t, 'ludo', 'alreadyRolled')) : session.play('roll'))}
        />
      )}
      {pointed && picked === null && (
        <span ref={anchor(pawnAnchor(pointed))} className="spot ludo-pointing">
          <Pointer aria-hidden />
        </span>
      )}
    </>
  );
}
