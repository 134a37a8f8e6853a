import { useEffect } from 'react';
import { advisedMove } from '../../presenter/hints.ts';
import { parsePush } from '../../rules/foldalatti/legal.ts';
import { useHint } from '../games/activeGame.ts';
import type { BlockGame } from './uiState.ts';

/** A hint that names a colour takes that colour in hand, so that a press on its hole plays the hint. */
export function useAdvisedColour(game: BlockGame): void {
  const hint = useHint(game);
  useEffect(() => {
    const colour = parsePush(advisedMove(hint) ?? '')?.colour;
    if (colour) {
      game.ui.setState({ colour });
    }
  }, [game, hint]);
}
