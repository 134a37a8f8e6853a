import { type ReactElement, useCallback } from 'react';
import { useTranslation } from 'react-i18next';
import { SEATS } from '../../rules/ludo/board.ts';
import type { HandMoves } from '../../scene/ludo/grabPieces.ts';
import { LudoScene } from '../../scene/ludo/LudoScene.tsx';
import { explainMisplaced } from '../../words/ludo/reasons.ts';
import { seatName } from '../../words/wording.ts';
import { explain } from '../kit/explanation.tsx';
import { useGameState } from '../state/activeGame.ts';
import { LUDO_ACTIONS } from './actions.ts';
import { aimAt, type LudoGame, type LudoProps, openMoves, pick, useMarks } from './choosing.ts';
import { walkIn } from './Numbers.tsx';

/** How many sides clockwise from the front the viewer sits. Online, that is by their own colour's yard. */
export function useOwnSide(game: LudoGame): number {
  // A seat that changes hands comes with an update.
  useGameState(game);
  const { isRemote, seats } = game.connection;
  return isRemote
    ? Math.max(
        0,
        SEATS.findIndex((seat) => seats.includes(seat)),
      )
    : 0;
}

/** What a flicked die and a carried pawn may do. They play just what a click would. */
function useHandMoves(game: LudoProps['game']): HandMoves {
  const { t } = useTranslation();
  const state = useGameState(game);
  const moves = openMoves(state);
  const explainNoRoll = (): void => {
    const why = LUDO_ACTIONS.roll.whyNot(game, t);
    explain(typeof why === 'string' ? why : null);
  };
  return {
    mayRoll: state.legal.includes('roll'),
    moves,
    onRoll: () => game.presenter.play('roll'),
    onRollRefused: explainNoRoll,
    onMove: (landed) => pick(game, landed),
    onMisplaced(pawn, to) {
      const { view, setup, legal } = state;
      if (legal.length === 0 && view.toMove) {
        // As for the dice: it is another's turn, or a move is being made.
        explainNoRoll();
        return;
      }
      const { objection } = game.ui.getState();
      explain(
        objection && view.toMove ? t(objection) : explainMisplaced(t, view, pawn, to, seatName(t, setup, pawn.colour)),
      );
      aimAt(
        game,
        moves.filter(({ colour, from }) => colour === pawn.colour && from === pawn.place),
      );
    },
  };
}

export function Scene({ game }: LudoProps): ReactElement {
  return (
    <LudoScene
      feed={game.presenter.feed}
      marks={useMarks(game)}
      handMoves={useHandMoves(game)}
      quarters={useOwnSide(game)}
      walk={walkIn(useGameState(game).shown)}
      onCounting={useCallback((counting) => game.ui.setState({ counting }), [game])}
    />
  );
}
