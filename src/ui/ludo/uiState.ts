import { createStore, type StoreApi } from 'zustand/vanilla';
import type { Presenter } from '../../presenter/presenter.ts';
import type { LudoTypes } from '../../rules/ludo/game.ts';
import type { BoardPlace } from '../../scene/ludo/marks.ts';
import type { ActiveGame, GameProps } from '../games/gameUi.ts';

/** What people do at the board that is no move. */
export interface LudoUiState {
  /** The moves under the pointer, a resting finger or the focus. */
  readonly aimed: readonly string[];
  /** The index of a pawn that has been picked, and has several moves. */
  readonly picked: number | null;
  /** Squares, yards or the house that a lesson lights, with whatever stands there. */
  readonly litPlaces: readonly BoardPlace[];
  /** A legal move, such as `12+4`, that a lesson or a review lights: its pawn is pointed at, and its path shown. */
  readonly litMove: string | null;
}

export type LudoUiStore = StoreApi<LudoUiState>;
export type LudoGame = ActiveGame<LudoTypes, LudoUiStore>;
export type LudoProps = GameProps<LudoTypes, LudoUiStore>;

export const UNDECIDED: Pick<LudoUiState, 'aimed' | 'picked'> = { aimed: [], picked: null };

export function createLudoUi(presenter: Presenter<LudoTypes>): LudoUiStore {
  const ui = createStore<LudoUiState>(() => ({ ...UNDECIDED, litPlaces: [], litMove: null }));
  // A half-made choice belongs to one position.
  presenter.store.subscribe((now, before) => now.shown !== before.shown && ui.setState(UNDECIDED));
  return ui;
}
