import { useEffect } from 'react';
import { advisedMove } from '../../presenter/hints.ts';
import { placeOf } from '../../rules/foldalatti/holes.ts';
import { parsePush } from '../../rules/foldalatti/legal.ts';
import { useHint } from '../games/activeGame.ts';
import type { BlockGame } from './uiState.ts';

/** A hint takes its colour in hand and the focus to its hole or tool, so that the next press there plays the hint. */
export function useFollowedHint(game: BlockGame): void {
  const hint = useHint(game);
  useEffect(() => {
    const move = advisedMove(hint);
    if (!move) {
      return;
    }
    const push = parsePush(move);
    if (push?.colour) {
      game.ui.setState({ colour: push.colour });
    }
    const { facing } = game.presenter.store.getState().view;
    const button = push ? `.hole[data-place="${placeOf(push.hole, facing)}"]` : '.toolbar [data-beckons]';
    document.querySelector<HTMLElement>(button)?.focus({ preventScroll: true });
  }, [game, hint]);
}
