import { useEffect, useEffectEvent, useRef } from 'react';
import { useStore } from 'zustand';
import { advisedMove } from '../../presenter/hints.ts';
import { useShortcut } from '../controls/useShortcut.ts';
import { useHint } from '../games/activeGame.ts';
import { pick, stopChoosing, useChoice } from './choosing.ts';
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
export function useChoiceKeys(game: LudoGame, choosing: boolean): void {
  const { moves, chosen } = useChoice(game);
  const picked = useStore(game.ui, (ui) => ui.picked);
  const hint = useHint(game);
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

  // A hint lays out its own pawn's moves in place of another's.
  const followHint = useEffectEvent((advised: string) => {
    const own = moves.filter(({ pawn }) => pawn === moves.find(({ move }) => move === advised)?.pawn);
    if (own.length > 1) {
      pick(game, own);
    } else {
      stopChoosing(game);
    }
  });
  useEffect(() => {
    const advised = advisedMove(hint);
    if (advised) {
      followHint(advised);
    }
  }, [hint]);

  // biome-ignore lint/correctness/useExhaustiveDependencies: other buttons are there once another pawn is chosen.
  useEffect(() => {
    const advised = advisedMove(hint);
    const buttons = choiceButtons();
    const hinted = buttons.find(({ dataset }) => advised && dataset.moves?.split(' ').includes(advised));
    if (choosing && hint !== 'thinking' && (hinted || picked !== null || isFocusFree())) {
      // To someone who plays by touch, a focus ring would look like advice.
      (hinted ?? buttons[0])?.focus({ preventScroll: true, focusVisible: byKeys.current });
    }
  }, [choosing, picked, chosen, hint]);

  useShortcut(choosing ? 'arrowleft arrowup arrowright arrowdown' : undefined, (key) => {
    const buttons = choiceButtons();
    const step = key === 'arrowleft' || key === 'arrowup' ? -1 : 1;
    const index = buttons.findIndex((button) => button.matches(':focus'));
    buttons.at(index < 0 ? 0 : (index + step) % buttons.length)?.focus({ preventScroll: true, focusVisible: true });
  });

  useShortcut(picked === null ? undefined : 'escape', () => stopChoosing(game));
}
