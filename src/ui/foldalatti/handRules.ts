import type { TFunction } from 'i18next';
import type { Colour } from '../../rules/foldalatti/bores.ts';
import { makeRod } from '../../rules/foldalatti/freePlay.ts';
import type { Hole } from '../../rules/foldalatti/holes.ts';
import { makePush } from '../../rules/foldalatti/legal.ts';
import type { HandRules } from '../../scene/foldalatti/hand/handRules.ts';
import { explain } from '../messages/explanation.ts';
import { playPush, pressRod } from './presses.ts';
import type { BlockGame } from './uiState.ts';

/** What a hand may do in this game, and the moves that its gestures stand for. */
export function handRulesFor(game: BlockGame, t: TFunction): HandRules {
  const { presenter, connection, ui } = game;
  const now = presenter.store.getState;

  const pushOf = (hole: Hole, colour: Colour): string => {
    const toMove = now().view.standing?.toMove;
    return makePush(hole, toMove === undefined || toMove === 'solo' ? colour : null);
  };

  /** Why a peg of this colour may not be played now, if it may not. */
  const objectionTo = (colour: Colour): string | null => {
    const { view, computerToMove } = now();
    const toMove = view.standing?.toMove;
    if (toMove === undefined || toMove === 'solo') {
      return null;
    }
    if (toMove === null) {
      return t('problem.rule.foldalatti.gameOver');
    }
    if (computerToMove) {
      return t('page.refusal.computer');
    }
    if (colour !== toMove) {
      return t(`block.refusal.pile.${toMove}`);
    }
    return connection.seats.length === 0 || connection.seats.includes(toMove) ? null : t('page.refusal.notYourTurn');
  };

  const allows = (colour: Colour): boolean => {
    const objection = objectionTo(colour);
    explain(objection);
    return objection === null;
  };

  /** A drag is no slip of the finger, so one that ends while the move before is still being shown waits for that. */
  const playWhenReady = (move: string): void => {
    const { busy, view } = now();
    if (!busy || !view.standing) {
      playPush(game, move);
      return;
    }
    const stop = presenter.store.subscribe((state) => {
      if (!state.busy || state.view !== view) {
        stop();
      }
      if (!state.busy && state.view === view) {
        playPush(game, move);
      }
    });
  };

  return {
    lift: allows,
    accepts: (hole, colour) => {
      const { busy, legal, view } = now();
      return (
        objectionTo(colour) === null && (busy ? !view.barred.includes(hole) : legal.includes(pushOf(hole, colour)))
      );
    },
    push: (hole, colour) => allows(colour) && playWhenReady(pushOf(hole, colour)),
    plunge: (hole) => (now().view.standing ? pressRod(game) : presenter.play(makeRod(hole))),
    pickUp: (thing) => {
      const { tipped, rodHeld } = ui.getState();
      // The block is set down to be reached into, and a peg takes the place of the rod.
      ui.setState({
        tipped: now().view.standing?.ending ? false : tipped && null,
        rodHeld: rodHeld && thing === 'rod',
      });
    },
  };
}
