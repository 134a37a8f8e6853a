import type { ReactElement } from 'react';
import { useStore } from 'zustand';
import { COLOURS } from '../../rules/foldalatti/bores.ts';
import { anchor } from '../../scene/table/anchors.ts';
import { useGameState } from '../games/activeGame.ts';
import { pressRod } from './presses.ts';
import { isRodOffered } from './selectors.ts';
import type { BlockProps } from './uiState.ts';

/** Where a drag takes a peg or the rod. The holes and the toolbar do the same for the keyboard and for screen readers. */
export function GrabSpots({ game }: BlockProps): ReactElement {
  const state = useGameState(game);
  const ui = useStore(game.ui);
  const answers = !state.view.standing || isRodOffered(state, ui);
  return (
    <>
      {COLOURS.map((colour) => (
        <div key={colour} className="spot" data-grab={colour} ref={anchor(`hand:${colour}`)} aria-hidden />
      ))}
      <div
        className={answers ? 'spot rod-spot' : 'spot'}
        data-grab="rod"
        ref={anchor('rod')}
        aria-hidden
        onClick={answers ? () => pressRod(game) : undefined}
      />
    </>
  );
}
