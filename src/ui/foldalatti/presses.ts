import { makeRod } from '../../rules/foldalatti/freePlay.ts';
import type { Hole } from '../../rules/foldalatti/holes.ts';
import { makePush } from '../../rules/foldalatti/legal.ts';
import { nextColour } from './selectors.ts';
import type { BlockGame } from './uiState.ts';

export function pressHole({ presenter, ui }: BlockGame, hole: Hole): void {
  const { view } = presenter.store.getState();
  if (ui.getState().rodHeld) {
    presenter.play(makeRod(hole));
  } else {
    const namesColour = !view.standing || view.standing.options.mode === 'solitaire';
    presenter.play(makePush(hole, namesColour ? nextColour(view, ui.getState()) : null));
  }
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
  presenter.play('clear');
}
