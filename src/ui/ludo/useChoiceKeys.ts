import { useEffect, useRef } from 'react';
import { useShortcut } from '../controls/useShortcut.ts';
import { stopChoosing } from './choosing.ts';
import type { LudoGame } from './uiState.ts';

/** What there is to choose from: pawns and Pass, or else the picked pawn's moves. */
function choiceButtons(): HTMLElement[] {
  const moves = document.querySelectorAll<HTMLElement>('.ludo-moves button');
  return [...(moves.length > 0 ? moves : document.querySelectorAll<HTMLElement>('.ludo-pawn, .ludo-pass button'))];
}

/** The focus is not taken from a dialog, nor from a control that may be pressed again, such as Undo. */
function isFocusFree(): boolean {
  return document.activeElement?.matches('body, .table, .table *, .ludo-roll *') ?? true;
}

/** Carries the focus to each new choice, and lets arrows move it on, so that Enter and arrows play a whole game. */
export function useChoiceKeys(game: LudoGame, choosing: boolean, picked: number | null): void {
  const byKeys = useRef(false);
  useEffect(() => {
    const listening = new AbortController();
    const note = (event: Event): void => {
      byKeys.current = event.type === 'keydown';
    };
    for (const type of ['keydown', 'pointerdown']) {
      window.addEventListener(type, note, { capture: true, signal: listening.signal });
    }
    return () => listening.abort();
  }, []);

  useEffect(() => {
    if (choosing && (picked !== null || isFocusFree())) {
      // To someone who plays by touch, a focus ring would look like advice.
      choiceButtons()[0]?.focus({ preventScroll: true, focusVisible: byKeys.current });
    }
  }, [choosing, picked]);

  useShortcut(choosing ? 'arrowleft arrowup arrowright arrowdown' : undefined, (key) => {
    const buttons = choiceButtons();
    const step = key === 'arrowleft' || key === 'arrowup' ? -1 : 1;
    const index = buttons.findIndex((button) => button.matches(':focus'));
    buttons.at(index < 0 ? 0 : (index + step) % buttons.length)?.focus({ preventScroll: true, focusVisible: true });
  });

  useShortcut(picked === null ? undefined : 'escape', () => stopChoosing(game));
}
