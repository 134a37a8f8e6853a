import { createStore, type StoreApi } from 'zustand/vanilla';
import type { Presenter } from '../../presenter/presenter.ts';
import type { Colour } from '../../rules/foldalatti/bores.ts';
import type { Place } from '../../rules/foldalatti/holes.ts';
import type { BlockEvent } from '../../rules/foldalatti/state.ts';
import { type HolesByFace, NO_HOLES } from '../../rules/foldalatti/verdicts.ts';
import type { BlockView } from '../../rules/foldalatti/view.ts';
import type { GameTypes } from '../../rules/game.ts';
import type { ActiveGame, GameProps } from '../games/gameUi.ts';
import { firstView, type InsideView } from './inside/chosenView.ts';

/** What a game on the block and free play have in common. */
export interface OnBlock extends GameTypes {
  view: BlockView;
  event: BlockEvent;
}

/** What people do with the block that is no move. */
export interface BlockUiState {
  /** Null leaves it to the game: the block is up for a look and at the end. */
  readonly tipped: boolean | null;
  /** A hidden game stays solid until it ends, whatever this says. */
  readonly inside: InsideView;
  /** The cutaway fills the screen, and leaves the table out. */
  readonly close: boolean;
  readonly lifted: boolean;
  /** How far the slider of a slow push stands, from 0 to 1. */
  readonly slowShare: number | null;
  /** A lesson or the like decides how the block is seen, and what is chosen meanwhile is not remembered. */
  readonly guided: boolean;
  readonly rodHeld: boolean;
  /** The block waits for the rod, to be cleared for a rematch. */
  readonly rematch: boolean;
  /** Where one person pushes both colours. */
  readonly colour: Colour | 'inTurn';
  /** Under the pointer or the focus. */
  readonly aim: Place | null;
  /** Lit by the tour, a lesson or a review. */
  readonly lit: HolesByFace;
}

export type BlockUiStore = StoreApi<BlockUiState>;
export type BlockGame = ActiveGame<OnBlock, BlockUiStore>;
export type BlockProps = GameProps<OnBlock, BlockUiStore>;

export function createBlockUi(presenter: Presenter<OnBlock>): BlockUiStore {
  const { setup, moveCount, view } = presenter.store.getState();
  const ui = createStore<BlockUiState>(() => ({
    tipped: null,
    inside: firstView({ setup, moveCount, standing: view.standing }),
    close: false,
    lifted: false,
    slowShare: null,
    guided: false,
    rodHeld: false,
    rematch: false,
    colour: 'inTurn',
    aim: null,
    lit: NO_HOLES,
  }));
  // Any move, undo or jump first sets a tipped block down.
  presenter.store.subscribe((now, before) => now.view !== before.view && ui.setState({ tipped: null, rematch: false }));
  return ui;
}
