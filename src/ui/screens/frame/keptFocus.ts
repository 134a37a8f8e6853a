import { useEffect, useRef } from 'react';
import { focusFirst, lastInput } from '../../kit/focus.ts';
import { type ActiveGame, useGameState } from '../../state/activeGame.ts';
import { useNavigation } from '../../state/navigation.ts';

/** Where play goes on, best first. */
const NEXT_STEPS = ['.toolbar [data-primary]', '[data-routine] button', '.table button'];

const PRESSING_KEYS = ['Enter', ' '];

/** Carries the focus into a new game, and picks it up when a key's button has gone. Dialogs and lessons keep their own. */
export function useKeptFocus(game: ActiveGame): void {
  const state = useGameState(game);
  const inView = useNavigation(({ layers }) => layers.length === 1 && !layers[0]?.dialog);
  const known = useRef(game);

  useEffect(() => {
    if (!inView) {
      return;
    }
    const isNew = known.current !== game && lastInput() !== null;
    const isLost = document.activeElement === document.body && PRESSING_KEYS.includes(lastInput() ?? '') && !state.busy;
    known.current = game;
    if (isNew || isLost) {
      focusFirst(...NEXT_STEPS);
    }
  }, [game, state, inView]);
}
