import type { ReactNode } from 'react';
import { createStore } from 'zustand/vanilla';
import type { ReadonlyStore } from '../../presenter/presenter.ts';
import { closeGame } from '../games/activeGame.ts';
import type { ActiveGame } from '../games/gameUi.ts';

/** Runs one kind of thing on the table, such as a game, a replay, a lesson or free play, and fills the page's frame. */
export interface Driver {
  /** The page's `data-role`, for styles and tests. */
  readonly role: string;
  /** A lesson changes its game from step to step. */
  readonly game: ReadonlyStore<ActiveGame>;
  /** Left of the Menu button. */
  header(game: ActiveGame): ReactNode;
  /** The status line's last sentence. */
  prompt(game: ActiveGame): ReactNode;
  controls(game: ActiveGame): ReactNode;
  /** What shows while the dialog `own` is open. */
  dialog?(): ReactNode;
  /** The save that it writes. */
  saveId?(): string;
  /** Tries again to store whatever is not stored yet. Says whether closing would now lose nothing. */
  keepSafe?(): boolean;
  /** It has come onto the table, for the first time or again. */
  resume(): void;
  /** Something else has the table for now. */
  pause(): void;
  close(): void;
}

type Running = Pick<Driver, 'game' | 'resume' | 'pause' | 'close'>;

/** The part of a driver that leaves the table to a script, such as a lesson's. */
export function drivenBy(run: Omit<Running, 'close'>): Running {
  return {
    game: run.game,
    resume: () => run.resume(),
    pause: () => run.pause(),
    close() {
      run.pause();
      closeGame(run.game.getState());
    },
  };
}

/** The part of a driver that runs a single game. */
export function driving(game: ActiveGame): Running {
  return {
    game: createStore(() => game),
    resume: () => game.presenter.resume(),
    pause: () => game.presenter.pause(),
    close: () => closeGame(game),
  };
}
