import { Pointer } from 'lucide-react';
import { type ReactElement, useEffect, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useStore } from 'zustand';
import type { StuckPawn } from '../../rules/ludo/state.ts';
import { trackOf } from '../../rules/ludo/track.ts';
import { DIE_ANCHOR, pawnAnchor, TRAY_ANCHOR } from '../../scene/ludo/anchorNames.ts';
import { anchor } from '../../scene/table/anchors.ts';
import { useTable } from '../../scene/table/tableState.ts';
import { describeRule } from '../../words/describeProblem.ts';
import { nameStuck } from '../../words/ludo/moveWords.ts';
import { explainStuck } from '../../words/ludo/reasons.ts';
import { describeRefusal } from '../../words/wording.ts';
import { Bubble, explain } from '../kit/explanation.tsx';
import { gameState, useGameState } from '../state/activeGame.ts';
import { useChoiceKeys } from './actions.ts';
import { type LudoProps, useChoice, usePointedMove } from './choosing.ts';
import { FlatBoard } from './FlatBoard.tsx';
import { CountedSquares, RolledNumber } from './Numbers.tsx';
import { PawnButtons } from './PawnButtons.tsx';
import './overlay.css';

/** A press on one of the mover's pawns that cannot move says why. */
function StuckPawns({ game }: LudoProps): ReactElement | null {
  const { t } = useTranslation();
  const { view } = useGameState(game);
  const objection = useStore(game.ui, (ui) => ui.objection);
  const [asked, setAsked] = useState<(StuckPawn & { readonly serial: number }) | null>(null);
  const { colour, phase, pawns } = view;
  if (!colour) {
    return null;
  }
  const stuck =
    phase === 'roll' ? pawns[colour].map((place, pawn): StuckPawn => ({ pawn, place, rule: 'mustRoll' })) : view.stuck;
  return (
    <>
      {stuck.map((one) => {
        const spot = {
          ref: anchor(pawnAnchor({ colour, pawn: one.pawn })),
          className: 'spot ludo-stuck',
          onClick: () => setAsked({ ...one, serial: (asked?.serial ?? 0) + 1 }),
        };
        // Keys and screen readers meet one pawn for each place, and none before the roll.
        return view.stuck.find(({ place }) => place === one.place) === one ? (
          <button
            key={one.pawn}
            {...spot}
            type="button"
            aria-label={`${nameStuck(t, trackOf(view.options), colour, one.place)} ${explainStuck(t, view, colour, one)}`}
            aria-disabled
          />
        ) : (
          <span key={one.pawn} {...spot} />
        );
      })}
      {asked && (
        <Bubble
          key={asked.serial}
          text={objection ? t(objection) : explainStuck(t, view, colour, asked)}
          at={pawnAnchor({ colour, pawn: asked.pawn })}
        />
      )}
    </>
  );
}

export function Overlay({ game }: LudoProps): ReactElement | null {
  const { t } = useTranslation();
  const state = useGameState(game);
  const { shown, refusal, legal } = state;
  const mayRoll = legal.includes('roll');
  const surface = useTable((table) => table.surface);
  const picked = useStore(game.ui, (ui) => ui.picked);
  const pointed = usePointedMove(game);
  const { moves, chosen } = useChoice(game);
  const choosing = surface !== 'loading' && moves.length > 0;

  useChoiceKeys(game, choosing);
  useEffect(() => {
    if (refusal) {
      explain(describeRefusal(t, gameState(game).setup, refusal));
    }
  }, [t, game, refusal]);

  if (surface === 'loading') {
    return null;
  }
  return (
    <>
      {surface === 'noWebgl' && <FlatBoard game={game} />}
      {surface === 'ready' && <RolledNumber game={game} />}
      <CountedSquares game={game} />
      {choosing && <PawnButtons game={game} />}
      {(choosing || mayRoll) && picked === null && <StuckPawns key={shown.moveCount} game={game} />}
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
