import { useTranslation } from 'react-i18next';
import type { HandMoves } from '../../scene/ludo/grabPieces.ts';
import { describeRule } from '../../words/describeProblem.ts';
import { useGameState } from '../games/activeGame.ts';
import { explain } from '../messages/explanation.ts';
import { openMoves, pick } from './choosing.ts';
import type { LudoProps } from './uiState.ts';

/** What a flicked die and a carried pawn may do. They play just what a click would. */
export function useHandMoves(game: LudoProps['game']): HandMoves {
  const { t } = useTranslation();
  const state = useGameState(game);
  const moves = openMoves(state);
  return {
    mayRoll: state.legal.includes('roll'),
    moves,
    onRoll: () => game.presenter.play('roll'),
    onRollRefused: () => explain(moves.length > 0 ? describeRule(t, 'ludo', 'alreadyRolled') : null),
    onMove: (landed) => pick(game, landed),
  };
}
