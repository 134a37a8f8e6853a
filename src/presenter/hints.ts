import { createStore } from 'zustand/vanilla';
import type { Connection } from '../connection/connection.ts';
import type { Hint } from '../players/thinking.ts';
import type { ReadonlyStore } from './presenter.ts';

export type AskedHint = Hint | 'thinking' | null;

/** The hint for the position on the table. It goes when that changes. */
export interface Hints {
  readonly store: ReadonlyStore<AskedHint>;
  /** Says whether the computer is working: false if it keeps failing. */
  ask(): Promise<boolean>;
  /** For when a person sets out on another move. */
  dismiss(): void;
}

/** It listens for as long as the connection is open. */
export function createHints(connection: Connection): Hints {
  const store = createStore<AskedHint>(() => null);
  connection.subscribe(({ type }) => type === 'update' && store.setState(null, true));

  async function ask(): Promise<boolean> {
    const known = store.getState();
    if (known) {
      // Given afresh, so that the page turns to it again.
      store.setState(known === 'thinking' ? known : { ...known }, true);
      return true;
    }
    store.setState('thinking', true);
    const reply = await connection.send({ type: 'hint' });
    if (reply.ok || reply.why !== 'late') {
      store.setState((reply.ok && reply.hint) || null, true);
    }
    return reply.ok || reply.why !== 'failed';
  }

  return { store, ask, dismiss: () => store.setState(null, true) };
}

/** The move of a hint that has arrived. */
export function advisedMove(hint: AskedHint): string | null {
  return hint && hint !== 'thinking' ? hint.move : null;
}

/** A key that follows H before the hint has come means the hint, and not what had the focus. */
export function pressOrAwaitHint({ store }: Hints, press: () => void, play: (move: string) => void): void {
  if (store.getState() !== 'thinking') {
    press();
    return;
  }
  const stop = store.subscribe((hint) => {
    const move = advisedMove(hint);
    stop();
    if (move) {
      play(move);
    }
  });
}
