import { pressOrAwaitHint } from '../../presenter/hints.ts';
import { makeRod } from '../../rules/foldalatti/freePlay.ts';
import type { Hole } from '../../rules/foldalatti/holes.ts';
import { makePush } from '../../rules/foldalatti/legal.ts';
import { useHandState } from '../../scene/foldalatti/hand/handState.ts';
import { vibrate } from '../../scene/table/vibration.ts';
import { isEmpty, nextColour } from './selectors.ts';
import type { BlockGame } from './uiState.ts';

/** Plays a person's push, with a tick in the hand if it goes in. */
export function playPush({ presenter }: BlockGame, move: string): void {
  const { view, legal } = presenter.store.getState();
  if (!view.standing || legal.includes(move)) {
    vibrate();
  }
  presenter.play(move);
}

export function pressHole(game: BlockGame, hole: Hole): void {
  const { presenter, ui } = game;
  const { view } = presenter.store.getState();
  if (ui.getState().rodHeld) {
    presenter.play(makeRod(hole));
  } else {
    const namesColour = !view.standing || view.standing.options.mode === 'solitaire';
    playPush(game, makePush(hole, namesColour ? nextColour(view, ui.getState()) : null));
  }
}

export function pressHoleByKey(game: BlockGame, hole: Hole): void {
  pressOrAwaitHint(
    game.hints,
    () => pressHole(game, hole),
    (move) => game.presenter.play(move),
  );
}

export function askRematch({ presenter, ui, actions }: BlockGame): void {
  if (presenter.store.getState().clearable) {
    ui.setState({ rematch: true, tipped: false });
  } else {
    actions.rematch?.();
  }
}

export function pressRod({ presenter, ui, actions }: BlockGame): void {
  const { view, busy } = presenter.store.getState();
  const { rematch, rodHeld } = ui.getState();
  if (!view.standing) {
    ui.setState({ rodHeld: !rodHeld, tipped: null });
  } else if (!rematch) {
    presenter.play('rod');
  } else if (!busy) {
    void presenter.clearAway().then((cleared) => cleared && actions.rematch?.());
  }
}

export function pressClear({ presenter, ui }: BlockGame): void {
  ui.setState({ rodHeld: false });
  if (isEmpty(presenter.store.getState().view)) {
    useHandState.getState().tidy?.();
  } else {
    presenter.play('clear');
  }
}
