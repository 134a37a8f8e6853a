import { useEffect, useRef } from 'react';
import { useGameState } from '../games/activeGame.ts';
import type { ActiveGame } from '../games/gameUi.ts';
import { useNavigation } from '../navigation/navigation.ts';

/** Where play goes on, best first. */
const NEXT_STEPS = ['.toolbar [data-primary]', '[data-routine] button', '.table button'];

const PRESSING_KEYS = ['Enter', ' '];

function focusNextStep(): void {
  const [next] = NEXT_STEPS.flatMap((selector) => document.querySelector<HTMLElement>(selector) ?? []);
  next?.focus({ preventScroll: true });
}

/** Carries the focus into a new game, and picks it up when a key's button has gone. Dialogs and visits keep their own. */
export function useKeptFocus(game: ActiveGame): void {
  const state = useGameState(game);
  const inView = useNavigation(({ screens }) => screens.length === 1 && !screens[0]?.dialog);
  const known = useRef(game);
  /** The key, or else the event's type. */
  const lastInput = useRef<string | null>(null);

  useEffect(() => {
    const listening = new AbortController();
    const note = (event: Event): void => {
      lastInput.current = event instanceof KeyboardEvent ? event.key : event.type;
    };
    for (const type of ['keydown', 'pointerdown']) {
      window.addEventListener(type, note, { capture: true, signal: listening.signal });
    }
    return () => listening.abort();
  }, []);

  useEffect(() => {
    if (!inView) {
      return;
    }
    const isNew = known.current !== game && lastInput.current !== null;
    const isLost =
      document.activeElement === document.body && PRESSING_KEYS.includes(lastInput.current ?? '') && !state.busy;
    known.current = game;
    if (isNew || isLost) {
      focusNextStep();
    }
  }, [game, state, inView]);
}
