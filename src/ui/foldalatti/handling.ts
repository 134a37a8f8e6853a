import { create } from 'zustand';
import type { Session } from '../../match/session.ts';
import type { Colour } from '../../rules/foldalatti/bores.ts';
import type { Place } from '../../rules/foldalatti/holes.ts';
import type { BlockEvent } from '../../rules/foldalatti/state.ts';
import { type HolesByFace, NO_HOLES } from '../../rules/foldalatti/verdicts.ts';
import type { BlockView } from '../../rules/foldalatti/view.ts';
import type { GameTypes } from '../../rules/game.ts';
import { useSitting } from '../sitting.ts';

/** What a game on the block and free play have in common. */
export interface OnBlock extends GameTypes {
  view: BlockView;
  event: BlockEvent;
}

export interface BlockProps {
  readonly session: Session<OnBlock>;
}

/** What people do with the block that is no move. It starts afresh with every sitting. */
export interface Handling {
  /** Null leaves it to the game: the block is up for a look and at the end. */
  readonly tipped: boolean | null;
  readonly xray: boolean;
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

const UNTOUCHED: Handling = {
  tipped: null,
  xray: false,
  rodHeld: false,
  rematch: false,
  colour: 'inTurn',
  aim: null,
  lit: NO_HOLES,
};

export const useHandling = create<Handling>(() => UNTOUCHED);

useSitting.subscribe(({ sitting }, before) => {
  if (sitting?.session === before.sitting?.session) {
    return;
  }
  useHandling.setState(UNTOUCHED);
  // Any move, undo or jump first sets a tipped block down.
  sitting?.session.store.subscribe((now, earlier) => {
    if (now.view !== earlier.view) {
      useHandling.setState({ tipped: null, rematch: false });
    }
  });
});
