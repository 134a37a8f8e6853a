import { CircleSlash, Dices, Grid2x2, X } from 'lucide-react';
import { useEffect, useEffectEvent } from 'react';
import { useStore } from 'zustand';
import { useSettings } from '../../device/settings.ts';
import { advisedMove } from '../../presenter/hints.ts';
import { describeRule } from '../../words/describeProblem.ts';
import { lastInput } from '../kit/focus.ts';
import { ARROW_KEYS } from '../kit/keys.ts';
import { type Action, type KeyHelp, useKeys } from '../state/actions.tsx';
import { gameState, playByButton, useHint, whyNoMove } from '../state/activeGame.ts';
import { type LudoGame, pick, stopChoosing, useChoice } from './choosing.ts';

/** What there is to choose from: pawns and Pass, or else the picked pawn's moves. */
function choiceButtons(): HTMLElement[] {
  const moves = document.querySelectorAll<HTMLElement>('.ludo-moves button');
  return [...(moves.length > 0 ? moves : document.querySelectorAll<HTMLElement>('.ludo-pawn, .ludo-pass button'))];
}

/** What can be done at the board. The list of keys names them in this order. */
export const LUDO_ACTIONS = {
  roll: {
    name: 'ludo.tool.roll',
    longName: 'page.keys.roll',
    icon: Dices,
    keys: ['r'],
    whyNot(game, t) {
      const { legal } = gameState(game);
      if (legal.length > 0) {
        return !legal.includes('roll') && describeRule(t, 'ludo', 'alreadyRolled');
      }
      return whyNoMove(game, t) || true;
    },
    run: ({ presenter }) => presenter.play('roll'),
  },
  step: {
    name: 'page.keys.pawns',
    keys: ARROW_KEYS,
    run(_game, key) {
      const buttons = choiceButtons();
      const step = key === 'arrowleft' || key === 'arrowup' ? -1 : 1;
      const index = buttons.findIndex((button) => button.matches(':focus'));
      buttons.at(index < 0 ? 0 : (index + step) % buttons.length)?.focus({ preventScroll: true, focusVisible: true });
    },
  },
  // The pawn that has the focus answers this itself.
  move: { name: 'page.keys.move', keys: ['enter'] },
  cancel: { name: 'ludo.tool.cancel', longName: 'page.keys.cancel', icon: X, keys: ['escape'], run: stopChoosing },
  pass: { name: 'ludo.tool.pass', icon: CircleSlash, run: (game) => playByButton(game, 'pass') },
  // From straight above no pawn hides another.
  fromAbove: {
    name: 'page.tool.fromAbove',
    icon: Grid2x2,
    isOn: () => useSettings.getState().fromAbove,
    run: () => useSettings.setState(({ fromAbove }) => ({ fromAbove: !fromAbove })),
  },
} satisfies Record<string, Action<LudoGame> | KeyHelp>;

/** The focus is not taken from a dialog, nor from a control that may be pressed again, such as Undo. */
function isFocusFree(): boolean {
  return document.activeElement?.matches('body, .table, .table *, .ludo-roll *') ?? true;
}

/** Carries the focus to each new choice, and lets arrows move it on, so that Enter and arrows play a whole game. */
export function useChoiceKeys(game: LudoGame, choosing: boolean): void {
  const { moves, chosen } = useChoice(game);
  const picked = useStore(game.ui, (ui) => ui.picked);
  const hint = useHint(game);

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
      (hinted ?? buttons[0])?.focus({
        preventScroll: true,
        focusVisible: ![null, 'pointerdown'].includes(lastInput()),
      });
    }
  }, [choosing, picked, chosen, hint]);

  useKeys(game, { ...LUDO_ACTIONS.step, isOffered: () => choosing });
}
